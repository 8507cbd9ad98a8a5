name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

jobs:
  installer:
    strategy:
      matrix:
        include:
          - {os: ubuntu-24.04, type: deb, display: xvfb-run}
          - {os: macos-15, type: dmg}
          - {os: macos-15-intel, type: dmg}
          - {os: windows-2025, type: msi}
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: '17'
          cache: maven
      - name: Check that the tag names the version in pom.xml
        run: grep -F "<version>${GITHUB_REF_NAME#v}</version>" <(head -n 10 pom.xml)
      - run: ${{ matrix.display }} mvn -B -ntp -Pdist package "-Ddist.kind=installer"
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: target/dist/*.${{ matrix.type }}
          if-no-files-found: error

  publish:
    needs: installer
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}
