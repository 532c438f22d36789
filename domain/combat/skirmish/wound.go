package skirmish

import (
	"slices"
	"strconv"

	"muster/domain/ask"
	"muster/domain/explain"
	"muster/domain/rules"
	"muster/domain/saga"
)

// The events of wounds.
var (
	killed  = declare("killed", wording{text: "{actor} is killed", plural: "{actor} are killed"})
	putOut  = declare("put-out", wording{text: "{actor} is {what}", plural: "{actor} are {what}"})
	wounded = declare("wounded", wording{text: "{actor} takes {wounds}", plural: "{actor} each take {wounds}"})
)

// wound gives a fighter so many like wounds or Bruises.
func (a *action) wound(f *Fighter, w saga.Wound, times int) {
	if w.Level == saga.Unhurt {
		return
	}
	if f.Health.Wounds == nil {
		f.Health.Wounds = f.woundRoom
	}
	worst := saga.Unhurt
	for range times {
		next := w
		if !w.Bruise && w.Level >= saga.Incapacitating && f.Profile.Horse == nil && f.Health.WorstWound() < saga.Fatal {
			next.Level = a.graveWound(f, w.Level)
		}
		f.Health.Wounds = append(f.Health.Wounds, next)
		worst = max(worst, next.Level)
	}
	switch out := a.Body(f).OutOfAction(); {
	case !a.Told():
	case out == "dead":
		a.addResult(killed.of(f))
	case out != "":
		a.addResult(putOut.of(f).about(out))
	case w.Bruise:
		a.addResult(wounded.of(f).with(levelFigure, int(worst)).with(bruisesFigure, times))
	default:
		a.addResult(wounded.of(f).with(levelFigure, int(worst)).with(woundsFigure, times))
	}
	if f.Profile.Horse != nil {
		a.horseHurt(f, worst)
	}
}

// askMitigation asks whether a grave wound stands, or is mitigated at the price of a minor or a major Flaw.
func (a *action) askMitigation(f *Fighter, level saga.Level) string {
	if !a.asksAbout(f) {
		return "stands"
	}
	about := saga.Wound{Level: level - 1}.String() + ", and a Minor Flaw or Aging Points"
	options := []ask.Option{
		{Value: "stands", Label: "It stands", About: saga.Wound{Level: level}.String()},
		{Value: "minor", Label: "Mitigate it", About: about},
	}
	if level == saga.Fatal {
		options = append(options, ask.Option{Value: "major", Label: "Mitigate it further", About: "Heavy Wound, and a Major Flaw"})
	}
	// A PC dies only if the GM says so.
	proposal := "stands"
	if f.Player && level == saga.Fatal {
		proposal = "minor"
	}
	return a.Propose(f.Name, "a grave wound", proposal, options)
}

// graveWound offers to mitigate an Incapacitating or Fatal Wound, rolls for its lasting harm if not, and gives its level.
func (a *action) graveWound(f *Fighter, level saga.Level) saga.Level {
	switch choice := a.askMitigation(f, level); {
	case choice != "stands":
		next := level - 1
		if choice == "major" {
			next = saga.Heavy
		}
		a.Log("The GM mitigates the %s Wound of %s to %s", level.Label(), f.Name, next.Label())
		a.lastingHarm(f, choice)
		return next
	case level == saga.Incapacitating:
		if b := a.Body(f); !a.Passes(b.Throw("lasting harm", b.Score(saga.Sta), ""), a.Rules.Body.LastingEase) {
			a.lastingHarm(f, "minor")
		}
	}
	return level
}

func (a *action) asksAbout(f *Fighter) bool {
	return f.Player || a.Rules.Switches.Has(rules.AllGraveWounds)
}

// lastingHarm leaves a Flaw of some size. In the saga, Aging Points may stand in for a Minor one.
func (a *action) lastingHarm(f *Fighter, size string) {
	var options []ask.Option
	if size == "minor" {
		for _, c := range []saga.Characteristic{saga.Sta, saga.Str, saga.Dex, saga.Qik, saga.Pre} {
			if a.asksAbout(f) || options == nil {
				options = append(options, option(c.Label(), "Aging Points in "+c.Label()))
			}
		}
	}
	aging := len(options)
	for i := range a.Rules.Virtues {
		if v := &a.Rules.Virtues[i]; v.Flaw == size && (a.asksAbout(f) || options == nil) {
			options = append(options, option(v.Name, v.Name))
		}
	}
	amounts := plainOptions("1", "2", "3", "4", "5")
	if !a.asksAbout(f) {
		amounts = amounts[:1]
	}
	proposal := options[0].Value
	if f.Player && aging > 0 {
		// Less Stamina would make the wound's Recovery rolls deadlier.
		proposal = saga.Pre.Label()
	}
	choice := a.Propose(f.Name, "the lasting harm", proposal, options)
	if slices.IndexFunc(options, func(o ask.Option) bool { return o.Value == choice }) >= aging {
		f.Profile.Virtues = appendNew(f.Profile.Virtues, choice)
		a.Log("%s gains the Flaw %s", f.Name, choice)
		return
	}
	points, _ := strconv.Atoi(a.Choose(f.Name, "how many Aging Points?", amounts...))
	c := saga.CharacteristicCalled(choice)
	a.Body(f).Age(c, points)
	f.Aged = append(f.Aged, slices.Repeat([]saga.Characteristic{c}, points)...)
	if a.Told() {
		a.Log("%s takes %s in %s", f.Name, explain.Count(points, "Aging Point", "Aging Points"), choice)
	}
}
