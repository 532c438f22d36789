package d20

import (
	"slices"

	"muster/domain/entity"
	"muster/domain/event"
	"muster/domain/explain"
	"muster/domain/rules"
)

// watch is some fighters as they stood before something befell them all.
type watch struct {
	fighters []*Fighter
	before   map[entity.ID]Fighter
	// shown is how many events the action had shown by then.
	shown int
}

func (a *Action) watch(fighters []*Fighter) watch {
	w := watch{before: map[entity.ID]Fighter{}, shown: len(a.shown)}
	for _, f := range fighters {
		if _, listed := w.before[f.ID]; !listed {
			w.fighters = append(w.fighters, f)
			w.before[f.ID] = f.Clone()
		}
	}
	return w
}

// outcome is one thing that has befallen any number of fighters.
type outcome struct {
	kind   event.Kind
	what   string
	damage int
}

// fateOutcomes word the fates of several.
var fateOutcomes = map[Fate]string{Dead: "Killed", Senseless: "Down", Fled: "Put to flight", Yielded: "Cowed"}

// tellOutcomes adds to the headline what has changed for those watched, telling each thing once for all whom it befell.
// It returns those for whom anything has.
func (a *Action) tellOutcomes(w watch, victims []*victim) (changed []entity.ID) {
	var order []outcome
	befallen := map[outcome][]*Fighter{}
	note := func(o outcome, f *Fighter) {
		if befallen[o] == nil {
			order = append(order, o)
		}
		befallen[o] = append(befallen[o], f)
		changed = append(changed, f.ID)
	}
	for _, v := range victims {
		if v.damage > 0 {
			note(outcome{kind: hurtBySpell, damage: v.damage}, v.Fighter)
		}
		if v.healed > 0 {
			a.AddToHeadline(v.Event(Healed).With(HP, v.healed))
		}
	}
	for _, f := range w.fighters {
		for _, o := range a.changesOf(w.before[f.ID], f) {
			note(o, f)
		}
	}
	toldTogether := func(e event.Event) bool {
		return slices.Contains([]event.Kind{Killed, KnockedOut, GaveUp, GotCondition}, e.Kind)
	}
	a.shown = append(a.shown[:w.shown], slices.DeleteFunc(a.shown[w.shown:], toldTogether)...)
	for _, o := range order {
		a.tellOutcome(o, befallen[o])
	}
	return changed
}

// changesOf lists what has become of a fighter, besides any damage.
func (a *Action) changesOf(before Fighter, f *Fighter) (changes []outcome) {
	for _, c := range before.Conditions {
		if !f.HasCondition(c.ID) && c.Spell != "" {
			changes = append(changes, outcome{kind: c.outcomeKind(a.Core), what: "No longer " + c.Name(a.Core)})
		}
	}
	for _, c := range f.Conditions {
		if !slices.Contains(before.Conditions, c) {
			changes = append(changes, outcome{kind: c.outcomeKind(a.Core), what: c.Rule(a.Core).Name})
		}
	}
	switch {
	case f.Fate == before.Fate:
	case f.Fate == "":
		changes = append(changes, outcome{kind: CameRound})
	case fateOutcomes[f.Fate] != "" && before.Fate != Dying:
		changes = append(changes, outcome{kind: Befell, what: fateOutcomes[f.Fate]})
	case f.Fate == Dead:
		changes = append(changes, outcome{kind: Befell, what: fateOutcomes[Dead]})
	}
	if before.Countdown != nil && f.Countdown == nil && f.Fate != Dead {
		changes = append(changes, outcome{kind: Befell, what: "Out of danger"})
	}
	return changes
}

func (c Condition) outcomeKind(core *rules.D20) event.Kind {
	if c.HasTrait(core, rules.Unnoticed) {
		return befellUnnoticed
	}
	return Befell
}

func (a *Action) tellOutcome(o outcome, fighters []*Fighter) {
	loneFall := len(fighters) == 1 && (o.what == fateOutcomes[Dead] || o.what == fateOutcomes[Senseless])
	switch {
	case o.kind == hurtBySpell:
		a.AddToHeadline(GroupEvent(o.kind, idsOf(fighters), nil).With(Damage, o.damage))
	case o.kind == CameRound:
		for _, f := range fighters {
			a.AddToHeadline(f.Event(CameRound))
		}
	case loneFall:
		a.AddFate(fighters[0])
	default:
		a.tellOf(o.kind, o.what, fighters)
	}
}

// tellOf adds to the headline something that befell some fighters, if there are any.
// What an onlooker would not notice is told apart for the PCs, of whom the players may know it.
func (a *Action) tellOf(kind event.Kind, what string, fighters []*Fighter) {
	var known, secret []entity.ID
	for _, f := range fighters {
		if kind == befellUnnoticed && !f.Player {
			secret = append(secret, f.ID)
		} else {
			known = append(known, f.ID)
		}
	}
	for _, ids := range [][]entity.ID{known, secret} {
		if ids != nil {
			a.AddToHeadline(GroupEvent(kind, ids, nil).About(explain.Capital(what)))
		}
	}
}

func idsOf(fighters []*Fighter) (ids []entity.ID) {
	for _, f := range fighters {
		ids = append(ids, f.ID)
	}
	return ids
}
