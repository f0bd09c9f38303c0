// Package judge ranks solver programs as the contest's jury does, and accounts for every point that
// each of them lost. cmd/trolls/README.md describes it for its users.
//
// A Contest is played into a Run, which has a Round for each board, and a Result in it for each program.
// Its Standings are then worked out once. Reviews refine their Causes, and package report writes them.
// A past run is read into the same type. The JSON tags are those of --json and of run.jsonl.
//
//	who plays, and on what  program.go, entries.go, board.go, boardfiles.go, glob.go
//	running a program       proc, which knows nothing of the game
//	playing a round         contest.go, verdict.go, excerpt.go
//	the record              run.go, play.go, journal.go, folder.go
//	past runs               past.go, reuse.go, fingerprint.go
//	what it all means       standing.go, group.go, duel.go, account.go, review.go
package judge
