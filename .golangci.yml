version: "2"
run:
  build-tags: [full]
linters:
  default: standard
  enable: [errorlint, gocritic, misspell, nilerr, revive, unconvert, unparam]
  settings:
    errcheck:
      # Messages to a terminal have nowhere to report their own failure.
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
    revive:
      enable-default-rules: true
      rules:
        - name: empty-block # a loop may do all its work in its condition
          disabled: true
    misspell:
      locale: UK
      # Go's, CSS's and fontTools' own spellings.
      ignore-rules: [color, colors, behavior, center, gray, marshaling, canceled, flavor]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
