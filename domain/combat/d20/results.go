package d20

import (
	"muster/domain/entity"
	"muster/domain/roster"
)

// Results are how a duel or a melee came out.
type Results struct {
	Verdict  string
	Drawn    bool
	Fighters []Result
}

// Result is how a fight came out for one fighter.
type Result struct {
	*Fighter
	// Won marks the winning side. It means nothing if the fight was drawn.
	Won bool
	// Foes names the other side.
	Foes string
	// Toll lists what the fight has cost the fighter.
	Toll []string
	// Apply writes that cost on the character's sheet.
	Apply func(*roster.Character)
}

// Of is one character's result, or nil if they were not in the fight.
func (r Results) Of(id entity.ID) *Result {
	for i := range r.Fighters {
		if r.Fighters[i].ID == id {
			return &r.Fighters[i]
		}
	}
	return nil
}

// Verb says what a fighter did to their foes, as in "Ann beats Rook".
func (r Results) Verb(of Result) string {
	switch {
	case r.Drawn:
		return "draws with"
	case of.Won:
		return "beats"
	}
	return "loses to"
}
