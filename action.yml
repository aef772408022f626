name: Skull King and Tichu conformance
description: Test a program's Skull King or Tichu rules with skt conform, with annotations and a job summary.
branding:
  icon: check-circle
  color: green

inputs:
  game:
    description: skull-king or tichu.
    required: true
  command:
    description: The shell command that starts your adapter, such as "node adapter.js".
    required: true
  known-failures:
    description: A file written with --write-known-failures. Its causes do not fail the job.
    default: ""
  junit:
    description: Where to write JUnit XML.
    default: ""
  args:
    description: More flags for skt conform, separated by spaces, such as "--seed 7 --count 3000".
    default: ""
  working-directory:
    description: Where the command runs. The other paths start here.
    default: .

runs:
  using: composite
  steps:
    # The job's own Python stays as it is, since the adapter may need it.
    - id: python
      uses: actions/setup-python@v6
      with:
        python-version: "3.12"
        update-environment: false

    # Conformance needs three of the package's dependencies, and none of the large ones.
    - name: Install skt
      shell: bash
      env:
        SKT_PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        "$SKT_PYTHON" -m venv "$RUNNER_TEMP/skt"
        install=("$RUNNER_TEMP/skt/bin/pip" install --quiet --disable-pip-version-check --no-compile)
        "${install[@]}" --constraint "$GITHUB_ACTION_PATH/.ci/constraints.txt" charset-normalizer click pyyaml
        "${install[@]}" --no-deps "$GITHUB_ACTION_PATH"

    - name: Test the rules
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        SKT_GAME: ${{ inputs.game }}
        SKT_COMMAND: ${{ inputs.command }}
        SKT_KNOWN: ${{ inputs.known-failures }}
        SKT_JUNIT: ${{ inputs.junit }}
        SKT_ARGS: ${{ inputs.args }}
      run: |
        read -r -a flags <<< "--github ${SKT_ARGS//$'\n'/ }"
        if [ -n "$SKT_KNOWN" ]; then flags+=(--known-failures "$SKT_KNOWN"); fi
        if [ -n "$SKT_JUNIT" ]; then flags+=(--junit "$SKT_JUNIT"); fi
        "$RUNNER_TEMP/skt/bin/skt" conform "$SKT_GAME" "${flags[@]}" --summary "$GITHUB_STEP_SUMMARY" \
          -- bash -c "$SKT_COMMAND"
