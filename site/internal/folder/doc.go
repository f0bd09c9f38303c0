// Package folder replaces our files in a folder all at once, and leaves the user's
// alone, by the rules of site/disk/README.md. A Kind names the record that marks a
// folder and lists our files. Folders get sent round, so a list is trusted only for
// names that its kind could own.
//
//	Lock     .trolls-draft-lock, which a kill releases
//	Draft    the new files go into .trolls-draft-*/new, so the disk holds both versions
//	Journal  swap.json appears in the draft, by a rename; it lists the old files and the new
//	Swap     the old files move to the draft's old, then the new ones in; no move replaces a file
//	Commit   the new record is renamed over the old one
//	Tidy     the journal is removed, then the draft, then the drafts of killed runs
//
// A draft without a journal has changed nothing. With one, the place of each file shows
// how far the swap has come, so the same code finishes it in this run or a later one.
// If it cannot be finished, it is undone.
//
// Edits are told by .trolls-sums, a CRC-32 of each file less the carriage returns that
// Windows and Git add. An empty file never counts as edited, since a power cut leaves
// such files. Versions 1.0 and 1.1 wrote no sums: there a file counts as edited if it is
// dated after the record, and over a minute after the file before it.
package folder
