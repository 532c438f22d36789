package battle

import (
	"fmt"
	"slices"

	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
)

// CaptiveFate is what the party's side does with an NPC whom it has taken, in place of a roll on Captured!.
type CaptiveFate string

// The fates that the GM can choose.
const (
	AsRolled     CaptiveFate = ""
	SetFree      CaptiveFate = "free"
	HeldToRansom CaptiveFate = "ransom"
	KeptPrisoner CaptiveFate = "prison"
	PutToDeath   CaptiveFate = "death"
)

// captiveFates has each fate's label, how an award tells it, and the status that it leaves.
var captiveFates = map[CaptiveFate]struct {
	label, told string
	status      roster.Status
}{
	AsRolled:     {label: "As rolled"},
	SetFree:      {"Set free", "set free", roster.Active},
	HeldToRansom: {"Ransom", "held for ransom", roster.Captive},
	KeptPrisoner: {"Prisoner", "kept prisoner", roster.Captive},
	PutToDeath:   {"Put to death", "put to death", roster.Dead},
}

// CaptiveFates lists the roll and then the choices, mildest first.
func CaptiveFates() []CaptiveFate {
	return []CaptiveFate{AsRolled, SetFree, HeldToRansom, KeptPrisoner, PutToDeath}
}

// Label is the fate as the GM reads it.
func (f CaptiveFate) Label() string { return captiveFates[f].label }

// ChosenFate is the GM's choice for one captive.
type ChosenFate struct {
	Hero entity.ID   `json:"hero"`
	Fate CaptiveFate `json:"fate"`
}

// FateOf is what the GM has chosen for a captive.
func (d *Decisions) FateOf(id entity.ID) CaptiveFate {
	if i := slices.IndexFunc(d.Fates, func(c ChosenFate) bool { return c.Hero == id }); i >= 0 {
		return d.Fates[i].Fate
	}
	return AsRolled
}

// HasNoCaptors reports whether a character was taken in the battle by an army that now has no men left.
func (b *Battle) HasNoCaptors(h *Hero) bool {
	return h.Condition == Captured && h.OwnCondition == "" && b.MenLeft(h.Side.Enemy()).Total() == 0
}

func (b *Battle) isFreed(h *Hero) bool {
	return b.CanBeFreed(h) && slices.Contains(b.Aftermath.Decisions.Freed, h.ID)
}

// isHeld reports whether the battle ends with a character in the enemy's hands.
func (b *Battle) isHeld(h *Hero) bool {
	leftBehind := b.CanBeLeft(h) && slices.Contains(b.Aftermath.Decisions.LeftBehind, h.ID)
	taken := h.Condition == Captured && h.OwnCondition == ""
	return leftBehind || taken && !b.isFreed(h) && !b.HasNoCaptors(h)
}

// isPartysSide reports whether a side has a PC, or has been named the players'.
func (b *Battle) isPartysSide(s Side) bool {
	named := b.Plan.PlayersSide
	return named != nil && *named == s || slices.ContainsFunc(b.State.Heroes, func(h Hero) bool { return h.Player && h.Side == s })
}

// CanChooseFate reports whether a character is an NPC whom the party's side holds.
func (b *Battle) CanChooseFate(h *Hero) bool {
	return !h.Player && b.isHeld(h) && b.isPartysSide(h.Side.Enemy())
}

// ChooseFate says what becomes of an NPC whom the party's side holds.
func (b *Battle) ChooseFate(id entity.ID, fate CaptiveFate) error {
	d, wrongPhase := b.editDecisions()
	h, err := b.findHero(id)
	if err := entity.FirstError(wrongPhase, err); err != nil {
		return err
	}
	if !b.CanChooseFate(h) {
		return entity.Refuse(ErrForbidden, "%s: a fate can be chosen only for an NPC whom the party's side holds", h.Name)
	}
	d.Fates = slices.DeleteFunc(d.Fates, func(c ChosenFate) bool { return c.Hero == id })
	if fate == AsRolled {
		return nil
	}
	d.Fates = append(d.Fates, ChosenFate{id, fate})
	return entity.CheckOneOf("a captive's fate", fate, CaptiveFates()[1:]...)
}

// imposeFate gives a captive the fate that the GM chose. The ransom is that of the Captured! table.
func (b *Battle) imposeFate(h *Hero, a *Award, fate CaptiveFate) {
	a.Status = captiveFates[fate].status
	a.Captivity = "is " + captiveFates[fate].told
	a.Fate = "Captured and " + captiveFates[fate].told
	if fate == HeldToRansom {
		for _, row := range b.Rules.Captured {
			a.Ransom = max(a.Ransom, row.RansomALevel*max(h.Level, 1))
		}
		a.Fate += fmt.Sprintf(" at %s gp", explain.Number(a.Ransom))
	}
	a.Fate += "."
}
