name: Package

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest, macos-15-intel]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 25
          cache: maven
      - name: Package, on a virtual display
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y xvfb xauth libgtk-3-0 fakeroot binutils
          xvfb-run mvn --batch-mode -Pdist
      - name: Package
        if: runner.os != 'Linux'
        run: mvn --batch-mode -Pdist
      - uses: actions/upload-artifact@v7
        with:
          name: otto-regine-${{ runner.os }}-${{ runner.arch }}
          if-no-files-found: error
          path: |
            target/dist/*.tar.gz
            target/dist/*.zip
            target/dist/*.deb
            target/dist/*.msi

  release:
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: packages
          merge-multiple: true
      - name: Publish the packages
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          guide="$GITHUB_SERVER_URL/$GH_REPO/blob/$GITHUB_REF_NAME/docs/guida.md#installare"
          gh release create "$GITHUB_REF_NAME" packages/* --verify-tag --title "Otto Regine $GITHUB_REF_NAME" \
            --notes "Quale file scaricare e come aprirlo la prima volta: $guide"
