package proof

// A ban is some ways that no play holds together, unless it wastes so many moves.
type ban struct {
	ways  []*Way
	waste int32
}

// Ban takes the knots of a packing, which share no way. Later packings avoid those that waste more
// moves than this one has set aside, singly or else all together. Ban reports whether there were any.
func (p *Proof) Ban(knots [][]*Way, setAside int32) bool {
	known, together := len(p.bans), ban{}
	for _, knot := range knots {
		if waste, _ := p.field.Untie(Unpriced(knot)); waste > setAside {
			p.bans = append(p.bans, ban{knot, waste})
		} else if waste > 0 {
			together = ban{append(together.ways, knot...), together.waste + waste}
		}
	}
	if together.waste > setAside {
		p.bans = append(p.bans, together)
	}
	return len(p.bans) > known
}

// floor returns one for the plays that break a ban. A wasted move costs its price, and earns nothing.
func (b ban) floor(p *Prices) int64 {
	floor := p.move * int64(b.waste)
	for _, w := range b.ways {
		floor += w.Reduced
	}
	return floor
}
