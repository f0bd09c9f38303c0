// Package version names the release.
package version

// Number is what --version prints, and what the archives' notices name.
const Number = "1.2.0"
