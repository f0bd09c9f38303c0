package cli

// Version is what --version prints, and what the archives' notices name.
const Version = "1.2.0"
