"""The `skt` command. One module a command, with heavy imports inside the command."""
