name: Checks

on: [push, pull_request]

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      # As root, because some tests make network namespaces.
      - run: sudo env "PATH=$PATH" "LD_LIBRARY_PATH=$LD_LIBRARY_PATH" .ci/run

  # Tests that need Linux's speech, terminals or namespaces skip here, and the log names them.
  others:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python -m pip install -e ".[test]"
      - run: python -m pytest -q -n 4

  versions:
    runs-on: ubuntu-latest
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python -m pip install packaging uv
      - run: python -m tools.check.versions wheels
      # Unset, so that a test may skip where it lacks speech or sound.
      - run: env -u CI python -m tools.check.versions lowest -n 4

  download:
    if: github.ref_type == 'tag'
    needs: linux
    runs-on: windows-latest
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - name: Install NSIS
        run: |
          choco install nsis --yes --no-progress
          Add-Content $env:GITHUB_PATH "${env:ProgramFiles(x86)}\NSIS"
      - run: python -m pip install -e ".[test]"
      - run: python -m tools.windows.build
      - run: python -m pip wheel --no-deps --wheel-dir dist .
      - name: Install the download, and let its expert play
        run: |
          $setup = Start-Process (Resolve-Path dist\*-setup.exe) /S -Wait -PassThru
          if ($setup.ExitCode) { exit $setup.ExitCode }
          & "$env:LOCALAPPDATA\Programs\Ludo Audio\ludo-audio.exe" simulate --players "expert,simple" --games 10 --jobs 2
      - uses: actions/upload-artifact@v7
        with:
          name: ludo-audio
          path: dist/
          if-no-files-found: error
