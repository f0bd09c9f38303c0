// The module as Go 1.20 sees it, for Windows 7: go build -modfile=cmd/release/go120.mod
module trolls

go 1.20

require (
	codeberg.org/go-pdf/fpdf v0.11.1
	github.com/fogleman/gg v1.3.0
	github.com/klauspost/compress v1.17.9
	github.com/rogpeppe/go-internal v1.12.0
	github.com/spf13/cobra v1.10.2
	golang.org/x/image v0.24.0
	golang.org/x/sync v0.11.0
	golang.org/x/sys v0.30.0
	golang.org/x/term v0.29.0
	golang.org/x/text v0.22.0
)

require (
	github.com/golang/freetype v0.0.0-20170609003504-e2365dfdc4a0
	github.com/inconshreveable/mousetrap v1.1.0
	github.com/spf13/pflag v1.0.9
)
