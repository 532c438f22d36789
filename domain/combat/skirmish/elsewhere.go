package skirmish

import (
	"fmt"
	"slices"

	"muster/domain/combat"
	"muster/domain/entity"
	"muster/domain/roster"
	"muster/domain/saga"
)

// Running reports whether the skirmish has begun and its results are still to be applied.
func (s *Skirmish) Running() bool { return s.Phase == combat.Fighting || s.Phase == combat.Over }

// Has reports whether a character has taken the field in the skirmish.
func (s *Skirmish) Has(character entity.ID) bool { return s.Fighter(character) != nil }

// Harm is what the skirmish has done to one of its fighters outside the saga's own rules: it may have killed them.
func (s *Skirmish) Harm(character entity.ID) roster.Harm {
	f := s.Fighter(character)
	isFatal := func(w saga.Wound) bool { return w.Level == saga.Fatal && !w.Bruise }
	if slices.ContainsFunc(subtractWounds(f.Health.Wounds, f.Start.Wounds), isFatal) {
		return roster.Harm{Status: roster.Dead}
	}
	return roster.Harm{}
}

// Follow brings the fighters up to date with what has befallen them elsewhere, and reports whether any changed.
// outside gives a roster sheet as it would stand but for this skirmish.
func (s *Skirmish) Follow(outside func(entity.ID) *roster.Character, sheets entity.Table[saga.Sheet]) (changed bool) {
	for _, f := range s.State.Fighters {
		character, sheet := outside(f.ID), sheets.Get(f.ID)
		if character == nil || sheet == nil {
			continue
		}
		wasUp, state := s.isUp(f), s.FighterState(f)
		healthChanged := f.followHealth(sheet.Health)
		statusChanged := f.followStatus(character.Status)
		if !healthChanged && !statusChanged {
			continue
		}
		changed = true
		if now := s.FighterState(f); now != state {
			s.log.Add(s.State.Round, combat.LogEntry{Text: fmt.Sprintf("Something outside the fight leaves %s %s.", f.Name, now)})
		}
		if wasUp && !s.isUp(f) {
			s.dropActionOf(s.PartyOf(f))
		}
	}
	if changed && s.Phase == combat.Fighting {
		s.State.LadderStale = true
	}
	return changed
}

// followHealth takes the wounds and Fatigue of a sheet, with what the skirmish itself has added and healed.
func (f *Fighter) followHealth(sheet saga.Health) (changed bool) {
	if slices.Equal(f.Start.Wounds, sheet.Wounds) && f.Start.Fatigue == sheet.Fatigue && f.Health.LongFatigue == sheet.LongFatigue {
		return false
	}
	f.Health.Wounds, f.Health.Fatigue = f.healthOver(sheet)
	f.Health.LongFatigue = sheet.LongFatigue
	f.Start.Wounds = sheet.Wounds
	f.Start.Fatigue = sheet.Fatigue
	return true
}

func (f *Fighter) followStatus(status roster.Status) (changed bool) {
	if status == roster.Active {
		status = ""
	}
	changed = f.Status != status
	f.Status = status
	return changed
}

// dropActionOf calls off an action that is part played, if it is by or against a party.
func (s *Skirmish) dropActionOf(p *Party) {
	if o := s.State.Order; o != nil && (o.Party == p.ID || o.Target == p.ID) {
		s.State.Order = nil
		s.Pending = nil
	}
}

// OutOfAction says what keeps a fighter from acting, as in "dead" or "unconscious", or is empty.
func (s *Skirmish) OutOfAction(f *Fighter) string {
	if f.Status != "" {
		return string(f.Status)
	}
	return s.Body(f).OutOfAction()
}
