package battle

import (
	"fmt"
	"slices"

	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/rules"
)

// Stance is how boldly a character fights.
type Stance string

// The stances.
const (
	Heroic   Stance = "heroic"
	Normal   Stance = "normal"
	Cautious Stance = "cautious"
	Cowardly Stance = "cowardly"
)

// Stances lists the stances, boldest first.
func Stances() []Stance { return []Stance{Heroic, Normal, Cautious, Cowardly} }

// Label is the stance as the GM reads it.
func (s Stance) Label() string { return explain.Capital(string(s)) }

func (s Stance) timid() bool { return s == Cautious || s == Cowardly }

func (s Stance) modifier(m *rules.MassBattle) int {
	switch {
	case s == Heroic:
		return m.Heroic
	case s.timid():
		return m.Timid
	}
	return 0
}

func (h *Hero) stanceModifier(m *rules.MassBattle) explain.Sum {
	return explain.Sum{}.Add(string(h.Stance), h.Stance.modifier(m))
}

// CheckStance refuses a stance that the character cannot take now. It takes a normal turn to go
// between heroic and either timid stance.
func (h *Hero) CheckStance(to Stance) error {
	switch {
	case h.Challenged && to != Heroic:
		return entity.Refuse(ErrForbidden, "%s has made a challenge, and must be heroic this turn", h.Name)
	case h.LastStance == Heroic && to.timid() || h.LastStance.timid() && to == Heroic:
		return entity.Refuse(ErrForbidden, "%s was %s last turn, and a stance shifts one step at a time: normal comes before %s",
			h.Name, h.LastStance, to)
	}
	return nil
}

// TakeStance sets a character's stance for the coming turn.
func (b *Battle) TakeStance(id entity.ID, to Stance) error {
	h, err := b.findFighter(id)
	if err := entity.FirstError(b.expectTurn(), err, entity.CheckOneOf("a stance", to, Stances()...)); err != nil {
		return err
	}
	if err := h.CheckStance(to); err != nil {
		return err
	}
	h.Stance = to
	return nil
}

// countTurnInStance notes that the character has fought a turn in their present stance.
func (h *Hero) countTurnInStance() {
	if h.Stance != h.LastStance {
		h.Streak = 0
	}
	h.Streak++
	h.LastStance = h.Stance
	h.Challenged = false
	h.Stances = append(slices.Clip(h.Stances), h.Stance)
}

// TurnsIn counts the turns fought in a stance.
func (h *Hero) TurnsIn(stance Stance) int {
	turns := 0
	for _, s := range h.Stances {
		if s == stance {
			turns++
		}
	}
	return turns
}

// Heroism is the character's Heroism Modifier: the mean, or by a switch the sum, of every turn's stance modifier.
func (h *Hero) Heroism(m *rules.MassBattle) explain.Sum {
	var sum explain.Sum
	for _, stance := range Stances() {
		turns := h.TurnsIn(stance)
		sum = sum.Add(fmt.Sprintf("for %s %s", explain.Count(turns, "turn", "turns"), stance), turns*stance.modifier(m))
	}
	if len(h.Stances) == 0 || m.Switches.Has(rules.HeroismSummed) {
		return sum
	}
	return sum.AdjustTo(fmt.Sprintf("to the mean of %d turns", len(h.Stances)), explain.DivRound(sum.Total(), len(h.Stances)))
}

// WayOut is "Retire" after enough cautious turns in a row, "Desert" after as many cowardly ones, and otherwise empty.
func (b *Battle) WayOut(h *Hero) string {
	if b.Phase != Fighting || !h.Fights() || h.Streak < b.Rules.TurnsToLeave {
		return ""
	}
	switch h.LastStance {
	case Cautious:
		return "Retire"
	case Cowardly:
		return "Desert"
	}
	return ""
}

// Leave has a character retire or desert, if their stances allow it.
func (b *Battle) Leave(id entity.ID) error {
	h, err := b.findFighter(id)
	if err := entity.FirstError(b.expectPhase(Fighting), err); err != nil {
		return err
	}
	if b.WayOut(h) == "" {
		return entity.Refuse(ErrForbidden, "%s can leave the fighting only after %d cautious or %[2]d cowardly turns running",
			h.Name, b.Rules.TurnsToLeave)
	}
	left := h.deed(Retired, nil)
	if h.LastStance == Cautious {
		h.Role = Support
	} else {
		h.Condition = deserted
		left = h.deed(Deserted, nil)
	}
	h.LastEvent = b.Phrase(TrueNames, left)
	b.record(b.entryOf(EventEntry, left))
	return nil
}
