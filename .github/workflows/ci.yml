name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  linux:
    name: Every test, and the Android app
    # The image brings the Android SDK and NDK, and Swift.
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: dtolnay/rust-toolchain@master
        with:
          # Clippy gains lints with each release, so the version is fixed.
          toolchain: 1.95.0
          components: clippy, rustfmt
          targets: aarch64-linux-android, armv7-linux-androideabi, x86_64-linux-android
      - uses: Swatinem/rust-cache@v2
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 25
          cache: gradle
      # xtask fetches the linters that the image lacks from conda-forge.
      - uses: mamba-org/setup-micromamba@v2
      - run: cargo xtask test
      - run: cargo xtask android
      - uses: actions/upload-artifact@v4
        with:
          name: ashtapada-apk
          path: target/android/ashtapada.apk
          if-no-files-found: error

  macos:
    name: The iOS app in the simulator, on ${{ matrix.image }}
    strategy:
      fail-fast: false
      matrix:
        # Their default Xcodes are 16 and 26.
        image: [macos-15, macos-26]
    runs-on: ${{ matrix.image }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: dtolnay/rust-toolchain@master
        with:
          toolchain: 1.95.0
          targets: aarch64-apple-ios, aarch64-apple-ios-sim, x86_64-apple-ios
      - uses: Swatinem/rust-cache@v2
        with:
          key: ${{ matrix.image }}
      - run: cargo xtask test ios
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: ui-test-results-${{ matrix.image }}
          path: target/ios/xcode/Logs/Test
