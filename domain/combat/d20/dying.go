package d20

import "muster/domain/rules"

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
	a.Log("%s bleeds, and has %s.", f.Name, f.Health())
	if realHP <= a.Core.DeadAt {
		a.succumb(f)
	}
}

func (a *Action) succumb(f *Fighter) {
	f.Die()
	a.Log("%s dies.", f.Name)
	a.Show(f.Event(Died))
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
	if f.Fate != Senseless && f.Fate != Dying && f.Fate != Yielded {
		return Forbid("only someone who lies helpless or has yielded can be put to death, and %s is neither", f.Name)
	}
	return nil
}
