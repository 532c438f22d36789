package skirmish

import (
	"cmp"
	"slices"
	"strings"

	"muster/domain/combat"
	"muster/domain/explain"
	"muster/domain/saga"
)

// Close marks the results as applied.
func (s *Skirmish) Close() error {
	err := s.expect(combat.Over)
	s.Phase = combat.Applied
	return err
}

// ApplyResults writes on a fighter's sheet only what the skirmish changed, so that edits made meanwhile stay.
func (f *Fighter) ApplyResults(b saga.Body) {
	b.Wounds, b.Fatigue = f.healthOver(*b.Health)
	b.ConfidencePoints = min(max(b.ConfidencePoints+f.Profile.ConfidencePoints-f.Start.Confidence, 0), maxFigure)
	b.Virtues = append(b.Virtues, f.Profile.Virtues[f.Start.Virtues:]...)
	for _, c := range f.Aged {
		b.Age(c, 1)
	}
	for i, item := range f.Profile.Gear[:min(f.Start.Gear, len(b.Gear))] {
		if b.Gear[i].Name == item.Name && slices.Contains(f.DamagedGear, i) {
			b.Gear[i].Damage = max(b.Gear[i].Damage, item.Damage)
		}
	}
}

// healthOver is a sheet's wounds and Fatigue, with what the skirmish has added to them and taken away.
func (f *Fighter) healthOver(sheet saga.Health) (wounds []saga.Wound, fatigue int) {
	healed := subtractWounds(f.Start.Wounds, f.Health.Wounds)
	taken := subtractWounds(f.Health.Wounds, f.Start.Wounds)
	fatigue = min(max(sheet.Fatigue+f.Health.Fatigue-f.Start.Fatigue, 0), maxFigure)
	return append(subtractWounds(sheet.Wounds, healed), taken...), fatigue
}

// subtractWounds is some wounds without one of each of the others.
func subtractWounds(wounds, others []saga.Wound) []saga.Wound {
	wounds = slices.Clone(wounds)
	for _, other := range others {
		if i := slices.Index(wounds, other); i >= 0 {
			wounds = slices.Delete(wounds, i, i+1)
		}
	}
	return wounds
}

// Losses says what the skirmish has cost a fighter.
func (s *Skirmish) Losses(f *Fighter) string { return s.describeLosses(f, s.inwardLosses(f)) }

// VisibleLosses is as much of the Losses as a foe could see.
func (s *Skirmish) VisibleLosses(f *Fighter) string { return s.describeLosses(f, nil) }

// inwardLosses lists the losses that only the sheet would show.
func (s *Skirmish) inwardLosses(f *Fighter) (t tags) {
	t.add(f.Health.Fatigue > f.Start.Fatigue, "%s", s.Body(f).FatigueLevel().Name)
	for _, flaw := range f.Profile.Virtues[f.Start.Virtues:] {
		t.add(true, "the Flaw %s", flaw)
	}
	t.add(len(f.Aged) > 0, "%s", explain.Count(len(f.Aged), "Aging Point", "Aging Points"))
	spent := f.Start.Confidence - f.Profile.ConfidencePoints
	t.add(spent > 0, "%d Confidence spent", spent)
	return t
}

func (s *Skirmish) describeLosses(f *Fighter, inward tags) string {
	var t tags
	out := s.OutOfAction(f)
	wounds := saga.CountWounds(subtractWounds(f.Health.Wounds, f.Start.Wounds))
	if out == "dead" {
		return "killed"
	}
	t.add(out == "unconscious" || f.Status != "", "%s", out)
	t.add(wounds != "", "%s", wounds)
	t = append(t, inward...)
	for i, item := range f.Profile.Gear {
		state := "damaged"
		if s.Body(f).Broken(item) {
			state = "broken"
		}
		t.add(slices.Contains(f.DamagedGear, i), "%s %s", item.Name, state)
		t.add(slices.Contains(f.Lost, i), "%s taken", item.Name)
	}
	t.add(s.PartyOf(f).Gone != "", "%s", s.PartyOf(f).Gone)
	return cmp.Or(strings.Join(t, ", "), "unhurt")
}
