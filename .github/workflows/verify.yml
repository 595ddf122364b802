name: Verify

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  verify:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        java: [17]
        include:
          - os: ubuntu-latest
            java: 25
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: ${{ matrix.java }}
          cache: maven
      - run: bash .ci/run
        shell: bash
      # The runner is an administrator, and a teacher is not.
      - name: The canaries, as a standard user
        if: runner.os == 'Windows' && !cancelled()
        shell: pwsh
        run: |
          mvn --batch-mode -q dependency:copy-dependencies
          $password = ConvertTo-SecureString "Aa1!$(New-Guid)" -AsPlainText -Force
          New-LocalUser teacher -Password $password | Add-LocalGroupMember Users
          $temp = (New-Item -ItemType Directory C:\teacher).FullName
          $failed = $false
          foreach ($program in "p07.java", "p22.py", "p30.cpp") {
            $words = "-Djava.io.tmpdir=$temp -cp target\classes;target\dependency\* it.ottoregine.Main prova src\test\resources\programs\$program"
            $run = Start-Process "$env:JAVA_HOME\bin\java" $words -Credential ([pscredential]::new("teacher", $password)) `
              -LoadUserProfile -WorkingDirectory $PWD -RedirectStandardError "$temp\errors" -Wait -PassThru
            Get-Content "$temp\errors"
            $failed = $failed -or $run.ExitCode -ne 0
          }
          exit [int] $failed
