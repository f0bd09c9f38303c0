package cli

// Version is what --version prints, and what the archives' notices name.
const Version = "2.0.0"
