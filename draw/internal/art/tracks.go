package art

import "trolls/draw/internal/paint"

// The times of a move, in beats from its start.
const (
	landing  = 0.5 // the cube meets the tower
	MoveTime = 1.0 // the move is made, and any level towers glow
	crumble  = 1.2
	MidFall  = 1.68
	flat     = 2.0 // the towers are down
	scored   = 2.75
	FallTime = 3.0
)

type keys = []paint.Key

// The tracks of a move. Each comment says what its items' To is.
var (
	// Drop and Lift are a marker's cube. To is the tower's top.
	Drop = leaving(keys{
		{X: -1, Y: -3.2, Fade: 1}, {Time: 0.15, X: -0.8, Y: -2.7}, {Time: 0.35, Y: -1.1}, {Time: landing, X: 1, Y: 1},
		{Time: 0.62, X: 0.3, Y: 0.15}, {Time: 0.75, Y: -0.2}, {Time: 0.9},
	})
	Lift = leaving(keys{
		{Time: 0.2, X: 1, Y: 1, Fade: 1, Growth: 0.3}, {Time: landing - 0.1, X: 1, Y: 1, Growth: 0.3},
		{Time: 0.6, X: 0.3, Y: 0.1}, {Time: 0.75, Y: -0.25}, {Time: 0.9},
	})
	Point = leaving(keys{{Time: 0.6, Fade: 1}, {Time: 0.8}})

	// Settle is the moved tower, and Earlier and Later its numbers. To is its top before the move.
	Settle  = lasting(settling)
	Earlier = passing(keys{{Time: landing, Y: 1}, {Time: landing + 0.01, Y: 1, Fade: 1}})
	Later   = lasting(append(keys{{Time: landing, Y: 1, Fade: 1}}, settling[1:]...))
	// Removed is a tower whose last cube is taken.
	Removed = passing(keys{{Time: landing - 0.1}, {Time: landing + 0.1, Fade: 1}})

	// Cool is a tower before it glows, and CoolLater its new number. To is as for Settle.
	Cool      = until(MoveTime, settling...)
	CoolLater = until(MoveTime, Later.Keys...)
	// Sink is a glowing tower, and Burn what is written on it. To is a shudder aside, and the ground.
	Sink = lasting(keys{
		{Time: 0.8, Fade: 1}, {Time: MoveTime}, {Time: 1.05, X: 1}, {Time: 1.1, X: -1}, {Time: 1.15, X: 1}, {Time: crumble, X: -1},
		{Time: 1.4, X: 1, Y: 0.1}, {Time: 1.6, X: -1, Y: 0.36}, {Time: 1.8, Y: 0.75}, {Time: 1.92, Y: 1}, {Time: flat, Y: 1, Fade: 1},
	})
	Burn = leaving(keys{{Time: 0.8, Fade: 1}, {Time: MoveTime}})

	// Before and After swap as the spell leaves the staff, Unscored and Scored as the points arrive.
	Before   = until(landing)
	After    = lasting(keys{{Time: landing, Fade: 1}, {Time: landing + 0.01}})
	Unscored = until(scored)
	Scored   = lasting(keys{{Time: scored, Fade: 1, Lift: 9}, {Time: scored + 0.01, Lift: 9}, {Time: FallTime}})
	// Score is a collapse's badge. To is the score.
	Score = lasting(keys{
		{Time: 0.8, Fade: 1, Lift: -12}, {Time: MoveTime}, {Time: flat, Lift: 14}, {Time: 2.25, X: 0.12, Y: 0.2, Lift: 24},
		{Time: 2.5, X: 0.5, Y: 0.7, Lift: 20}, {Time: scored - 0.07, X: 0.95, Y: 1}, {Time: scored, X: 1, Y: 1, Fade: 1},
	})
	// Remain is what the fall leaves.
	Remain = passing(keys{{Time: 1.7, Fade: 1}, {Time: flat}})
	// Revealed is a number that a falling tower hides, and Covered one that the marker does.
	Revealed = passing(keys{{Time: 2.2, Fade: 1}, {Time: 2.5}})
	Covered  = passing(append(keys{{Time: 0.6}, {Time: 0.8, Fade: 1}}, Revealed.Keys...))
	// Ripple is the shock that runs over the ground.
	Ripple = passing(keys{
		{Time: 1.75, Fade: 1, Growth: -0.7}, {Time: 1.85, Growth: -0.5}, {Time: 2.1, Fade: 0.3, Growth: 0.1}, {Time: 2.45, Fade: 1, Growth: 0.5},
	})
	// Plume is dust that rises where a tower stood. To is where it thins out.
	Plume = passing(keys{
		{Time: 1.6, Fade: 1, Growth: -0.6}, {Time: 1.9, X: 0.35, Y: 0.35, Fade: 0.12, Growth: -0.15},
		{Time: 2.3, X: 0.75, Y: 0.75, Fade: 0.35, Growth: 0.15}, {Time: 2.9, X: 1, Y: 1, Fade: 1, Growth: 0.45},
	})
	// Billow is dust at a tower's foot. To is where it thins out.
	Billow = passing(keys{
		{Time: crumble, Fade: 1, Growth: -0.7}, {Time: 1.55, X: 0.35, Y: 0.35, Fade: 0.1, Growth: -0.3},
		{Time: 2.1, X: 0.8, Y: 0.8, Lift: 8, Fade: 0.2, Growth: 0.1}, {Time: 2.8, X: 1, Y: 1, Lift: 26, Fade: 1, Growth: 0.4},
	})

	// Tumbles are chunks, from the first to break off to the last. To is where one lands.
	Tumbles = [...]*paint.Track{tumble(crumble, 58, 5), tumble(1.35, 44, -4), tumble(1.5, 50, 3), tumble(1.65, 32, -5)}
	// Spells are the shaman's spark and its tail. To is the moved tower's top.
	Spells = [...]*paint.Track{spell(0.5), spell(0.53), spell(0.56), spell(0.59), spell(0.62)}
)

var settling = keys{{Time: landing, Y: 1}, {Time: landing + 0.01, Y: 0.9}, {Time: 0.68}}

// lasting returns a track whose items are in the still picture too.
func lasting(k keys) *paint.Track { return &paint.Track{Keys: k} }

// passing returns a track whose items are seen only in motion.
func passing(k keys) *paint.Track { return &paint.Track{Keys: k, Passing: true} }

// leaving returns a lasting track that fades out as the towers start to crumble.
func leaving(k keys) *paint.Track {
	return lasting(append(k, keys{{Time: crumble - 0.1}, {Time: crumble + 0.1, Fade: 1}}...))
}

// until returns a track that follows some keys, and then vanishes at a time.
func until(time float64, first ...paint.Key) *paint.Track {
	return passing(append(append(keys(nil), first...), keys{{Time: time}, {Time: time + 0.01, Fade: 1}}...))
}

// tumble throws an item up by a height, lets it fall, and fades it where it bounces.
func tumble(start, height, turn float64) *paint.Track {
	const steps, flight = 8, 0.8
	k := keys{{Time: start - 0.03, Fade: 1}}
	for i := 0.0; i <= steps; i++ {
		t := i / steps
		k = append(k, paint.Key{Time: start + flight*t, X: t, Y: t * t, Lift: 4 * height * t * (1 - t), Turn: turn * t})
	}
	return passing(append(k,
		paint.Key{Time: start + flight + 0.1, X: 1.06, Y: 1, Lift: 7, Turn: turn * 1.1},
		paint.Key{Time: start + flight + 0.3, X: 1.1, Y: 1, Fade: 1, Turn: turn * 1.2}))
}

func spell(start float64) *paint.Track {
	const steps, flight = 8, 0.38
	k := keys{{Time: start - 0.01, Fade: 1}}
	for i := 0.0; i <= steps; i++ {
		t := i / steps
		k = append(k, paint.Key{Time: start + flight*t, X: t, Y: t, Lift: 520 * t * (1 - t), Turn: -4 * t})
	}
	return passing(append(k, paint.Key{Time: start + flight + 0.2, X: 1, Y: 1, Fade: 1, Growth: 1.6, Turn: -5}))
}
