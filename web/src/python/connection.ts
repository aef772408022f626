/** The page's side of a worker that runs `serve`. No request waits for ever: it is answered, or told why not. */
import { runtime } from "virtual:python";
import { computed, signal } from "@preact/signals";
import { t } from "../language.ts";
import { diagnose, type Failure, hasWasm } from "./failure.ts";
import type { FromWorker, Question } from "./serve.ts";

/** A phone that is short of memory ends a worker without a word, and a download can hang. */
const PATIENCE_MILLISECONDS = 60_000;

export function explain({ cause }: Failure): string {
  return {
    "no-wasm": t(
      "WebAssembly is missing or switched off in this browser, as in Lockdown Mode. Allow it for this site, or use another browser.",
      "이 브라우저에는 웹어셈블리가 없거나 꺼져 있습니다(차단 모드 등). 이 사이트에서 허용하거나 다른 브라우저로 열어 주세요.",
    ),
    memory: t(
      "The browser refused the memory that it needs. Close other tabs and apps.",
      "브라우저가 필요한 메모리를 내주지 않았습니다. 다른 탭과 앱을 닫아 주세요.",
    ),
    connection: t("A download broke off. Check the connection.", "내려받기가 끊겼습니다. 연결을 확인해 주세요."),
    server: t(
      "The server sent a web page or an error in place of a file. Sign in to the Wi-Fi if it asks, or tell whoever runs this site.",
      "서버가 파일 대신 웹 페이지나 오류를 보냈습니다. 와이파이 로그인이 필요한지 확인하거나 사이트 운영자에게 알려 주세요.",
    ),
    "old-browser": t(
      "The browser cannot run one of the files: it is older than Safari 16.4 or Chrome 112, or the file is damaged.",
      "브라우저가 파일을 실행하지 못했습니다. 사파리 16.4나 크롬 112보다 오래된 브라우저이거나 파일이 손상되었습니다.",
    ),
    silence: t(
      "Nothing has happened for a minute: the download is stuck, or the device is short of memory.",
      "1분 동안 응답이 없습니다. 내려받기가 멈췄거나 기기의 메모리가 부족합니다.",
    ),
    unknown: t("Something unexpected went wrong.", "예상하지 못한 오류가 났습니다."),
  }[cause];
}

/** Start a worker. Get its address with `import address from "./worker.ts?worker&url"`. */
export function connect(address: string) {
  const failure = signal<Failure | null>(null);
  const ready = signal(false);
  const downloaded = signal(0);
  const waiting = new Map<number, (reply: string) => void>();
  const unsent: Question[] = [];
  let worker: Worker | undefined;
  let lastId = 0;
  let watchdog: number | undefined;
  let onStarted = () => {};
  const started = new Promise<void>((resolve) => {
    onStarted = resolve;
  });

  const refusal = (why: Failure) => JSON.stringify({ error: { cause: explain(why) } });

  function fail(why: Failure) {
    if (failure.value && failure.value.cause !== "silence") return;
    failure.value = why;
    for (const answer of waiting.values()) answer(refusal(why));
    waiting.clear();
    unsent.length = 0;
  }

  function expectNews() {
    clearTimeout(watchdog);
    if (ready.value && waiting.size === 0) return;
    watchdog = window.setTimeout(() => fail({ cause: "silence", detail: "" }), PATIENCE_MILLISECONDS);
  }

  function hear({ data }: MessageEvent<FromWorker>) {
    if (failure.value?.cause === "silence") failure.value = null; // it was only slow
    if ("downloaded" in data) downloaded.value += data.downloaded;
    else if ("failed" in data) fail(data.failed);
    else if ("started" in data) {
      failure.value = null;
      ready.value = true;
      for (const question of unsent.splice(0)) worker?.postMessage(question);
      onStarted();
    } else {
      waiting.get(data.id)?.(data.reply);
      waiting.delete(data.id);
    }
    expectNews();
  }

  /** The reply's JSON. Without Python it is `{"error": {"cause": ...}}`, like any other refusal. */
  function send(request: string): Promise<string> {
    if (failure.value) return Promise.resolve(refusal(failure.value));
    const question = { id: ++lastId, request };
    const reply = new Promise<string>((resolve) => waiting.set(question.id, resolve));
    if (!ready.value) unsent.push(question);
    else {
      worker?.postMessage(question);
      if (waiting.size === 1) expectNews();
    }
    return reply;
  }

  if (hasWasm()) {
    worker = new Worker(address, { type: "module" });
    worker.onmessage = hear;
    worker.onerror = (event) => {
      event.preventDefault();
      void diagnose(address, event.message ?? "").then(fail);
    };
    worker.postMessage(new URL(runtime.folder, document.baseURI).href);
    expectNews();
  } else fail({ cause: "no-wasm", detail: "" });

  const status = computed(() => (failure.value ? "failed" : ready.value ? "ready" : "loading"));
  return { status, failure, downloaded, started, send };
}
