// Greedy is a sample solver that takes the most points a move.
package main

import "trolls/testdata/solvers/pairs"

func main() { pairs.Run(pairs.Greedy) }
