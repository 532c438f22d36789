package d20

// Bleeding reports whether the fighter is down with real wounds.
func (f *Fighter) Bleeding() bool { return f.Fate != Dead && f.RealHP() <= 0 }

// Doomed reports whether the fighter will die unless aided.
func (f *Fighter) Doomed() bool { return f.Bleeding() || f.Countdown != nil }

// WouldBeTended reports whether, unless the GM says otherwise, the fighter is saved once the fight is over. That is so for
// a PC or one who has not lost, if they merely bleed. A Death Move's wound needs healing magic.
func (f *Fighter) WouldBeTended(lost bool) bool {
	merelyBleeds := f.Countdown == nil || f.Countdown.Unit == InHours
	return merelyBleeds && (f.Aided || f.Player || !lost)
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
