package d20

import (
	"slices"

	"muster/domain/explain"
	"muster/domain/rules"
)

// Bleeding reports whether the fighter is down with real wounds.
func (f *Fighter) Bleeding() bool { return f.Fate != Dead && f.RealHP() <= 0 }

// Doomed reports whether the fighter will die unless aided.
func (f *Fighter) Doomed() bool { return f.Bleeding() || f.Countdown != nil }

// WouldBeTended reports whether, unless the GM says otherwise, the fighter is saved once the fight is over. That is so for
// a PC or one who has not lost, if they merely bleed. A Death Move's wound needs healing magic.
// In the South Seas, the victors also spare anyone whom they have only struck down.
func (f *Fighter) WouldBeTended(r *rules.Fight, lost bool) bool {
	merelyBleeds := f.Countdown == nil || f.Countdown.Unit == InHours
	spared := r.SouthSeas && f.Countdown == nil
	return merelyBleeds && (f.Aided || f.Player || !lost || spared)
}

// CountDown brings a round nearer the death of someone who has only rounds to live.
func (a *Action) CountDown(f *Fighter) {
	if f.Countdown == nil || f.Countdown.Unit != InRounds {
		return
	}
	f.Countdown = &Countdown{Left: f.Countdown.Left - 1, Unit: InRounds}
	if f.Countdown.Left <= 0 {
		a.succumb(f)
	}
}

// Bleed takes a round's hit point from someone who is down with real wounds that nobody has bound.
func (a *Action) Bleed(f *Fighter) {
	if !f.Bleeding() || f.Aided {
		return
	}
	realHP := f.RealHP() - 1
	f.HP = max(f.HP-1, a.Core.DeadAt)
	f.Subdual = realHP - f.HP
	if a.Told() {
		a.Log("%s bleeds, and has %s.", f.Name, f.Health())
	}
	if realHP <= a.Core.DeadAt {
		a.succumb(f)
	}
}

func (a *Action) succumb(f *Fighter) {
	f.Die()
	a.Log("%s dies.", f.Name)
	a.Show(f.Event(Died))
}

// Comatose is the condition of someone healed from 0 hit points or less, by OSRIC.
const Comatose = "comatose"

// Cure heals a fighter, which stops any bleeding, and returns the hit points healed. Only strong magic stops a Death Move.
// Someone only knocked out comes round at 1 hit point, but in OSRIC real wounds leave a coma.
func (a *Action) Cure(f *Fighter, cure explain.Sum, stopsDeathMove bool) int {
	wasBleeding := f.Bleeding()
	healed := a.Heal(f, cure)
	f.Aided = f.Bleeding()
	if f.Countdown != nil && (f.Countdown.Unit == InHours || f.Fate == Dying && stopsDeathMove) {
		f.Countdown = nil
		a.Log("%s is out of danger.", f.Name)
	}
	if f.Fate == Dying && f.Countdown == nil {
		f.Fate = Senseless
	}
	if wasBleeding && f.HP > 0 && !a.tables.SouthSeas {
		a.AddCondition(f, Comatose, 1, RoundsATurn*a.Roll(f, "turns in a coma", "", a.tables.ComaTurns))
	} else if f.Fate == Senseless && f.HP > 0 && !f.HasCondition(Comatose) {
		f.Fate = ""
	}
	return healed
}

// healingOf is what a step's roll heals of so many hit points lost.
func healingOf(step rules.EffectStep, rolled explain.Sum, lost int) explain.Sum {
	if step.AllBut {
		return explain.Of("lost", lost).Add("rolled", -min(rolled.Total(), lost))
	}
	return rolled
}

// DieUnlessAided ends a fight for someone who is dying, and reports whether they died.
func (f *Fighter) DieUnlessAided() bool {
	if !f.Doomed() {
		return false
	}
	f.Countdown = nil
	if !f.Aided {
		f.Die()
	}
	return !f.Aided
}

// SlayRefusal says why a victor cannot put a fighter to death, or nothing if they can.
func (f *Fighter) SlayRefusal() error {
	if !slices.Contains([]Fate{Senseless, Dying, Yielded, Helpless, Charmed, Bound}, f.Fate) {
		return Forbid("only someone who lies helpless or has yielded can be put to death, and %s is neither", f.Name)
	}
	return nil
}
