name: Installers

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Linux that the bundle should run on, since it takes that glibc as its minimum.
        os: [ubuntu-24.04, windows-2022, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"

      - name: Libraries for Qt
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes xvfb libegl1 libgl1 libxkbcommon-x11-0 libxcb-cursor0 libxcb-icccm4 libxcb-image0 \
            libxcb-keysyms1 libxcb-randr0 libxcb-render-util0 libxcb-shape0 libxcb-xkb1

      - run: python packaging/build.py

      - name: Install and smoke-test on Linux
        if: runner.os == 'Linux'
        run: |
          sudo apt-get install --yes ./dist/htrdesk_*.deb
          QT_QPA_PLATFORM=xcb xvfb-run python packaging/smoke_test.py /usr/bin/htrdesk

      - name: Install and smoke-test on Windows
        if: runner.os == 'Windows'
        shell: pwsh
        env:
          QT_QPA_PLATFORM: windows
        run: |
          Start-Process -Wait (Get-Item dist/htrdesk-*-setup.exe) -ArgumentList '/VERYSILENT', '/SUPPRESSMSGBOXES'
          $app = "$env:LOCALAPPDATA/Programs/htrdesk"
          python packaging/smoke_test.py "$app/htrdesk.exe" "$app/htrdesk-window.exe"

      - name: Install and smoke-test on macOS
        if: runner.os == 'macOS'
        env:
          QT_QPA_PLATFORM: cocoa
        run: |
          hdiutil attach dist/htrdesk-*.dmg -mountpoint /Volumes/htrdesk
          ditto /Volumes/htrdesk/htrdesk.app /Applications/htrdesk.app
          app=/Applications/htrdesk.app/Contents/MacOS
          python packaging/smoke_test.py "$app/htrdesk" "$app/htrdesk-window"

      - uses: actions/upload-artifact@v4
        with:
          name: htrdesk-${{ runner.os }}
          path: |
            dist/*.deb
            dist/*.tar.xz
            dist/*.exe
            dist/*.dmg
