// Hasty is a sample solver that ignores what a collapse costs.
package main

import "trolls/testdata/solvers/pairs"

func main() { pairs.Run(pairs.Hasty) }
