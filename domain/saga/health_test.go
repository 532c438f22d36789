package saga_test

import (
	"fmt"
	"math"
	"testing"

	"muster/domain/calendar"
	"muster/domain/explain"
	"muster/domain/must"
	"muster/domain/saga"
	"muster/domain/saga/sagatest"
)

// stress makes one stress roll.
func stress(t *testing.T, throw saga.Throw, faces string) (roll saga.Roll) {
	t.Helper()
	throw.What = "stress"
	sagatest.Play(t, func(s *saga.Scene) { roll = s.RollStress(throw)[0] }, "stress="+faces)
	return roll
}

func TestAStressDieDoublesOnOneAndMayBotchOnZero(t *testing.T) {
	b := body(t, "Str 0")
	for faces, want := range map[string]int{"6": 15, "1 1 5": 29, "1 0": 29, "0 4": 9, "0 0": 0} {
		must.Equal(t, faces, stress(t, b.Throw("", explain.Of("", 9), ""), faces).Total(), want)
	}
	r := stress(t, b.Throw("", explain.Of("", -4), saga.Ride), "0 0 3 0 1")
	must.Equal(t, "an unskilled botch below zero", [2]int{r.Total(), r.Botches}, [2]int{-4, 2})
	must.Equal(t, "with no botch dice", stress(t, saga.Throw{By: b, Modifier: explain.Of("", 9)}, "0").Total(), 9)
	for i, want := range []string{"1.0", "1.9", "2.7", "3.4", "4.1", "4.7", "5.2", "5.7", "6.1", "6.5"} {
		botch, all := 0.0, 0.0
		for _, c := range (saga.Throw{Modifier: explain.Of("", 9), BotchDice: i + 1}).Chances() {
			all += c.Probability
			if c.Total == 0 {
				botch += c.Probability
			}
		}
		must.Equal(t, "the chance of a botch", fmt.Sprintf("%.1f", 100*botch), want)
		must.Hold(t, "the chances add up", math.Abs(all-1) < 1e-9)
	}
}

func TestConfidenceIsSpentOnlyWhenItSavesACheck(t *testing.T) {
	b := body(t, "Confidence 1")
	check := func(faces string, ease int, made bool, left int) {
		t.Helper()
		sagatest.Play(t, func(s *saga.Scene) { must.Equal(t, faces, s.Passes(b.Throw("check", nil, ""), ease), made) }, "check="+faces)
		must.Equal(t, "points left after "+faces, b.ConfidencePoints, left)
	}
	check("9", 9, true, 3)
	check("5", 9, false, 3)
	check("6", 9, true, 2)
	check("0 0", 3, false, 2)
}

func wounded(b saga.Body, levels ...saga.Level) saga.Body {
	for _, l := range levels {
		b.Wounds = append(b.Wounds, saga.Wound{Level: l})
	}
	return b
}

func TestPenaltiesAddUp(t *testing.T) {
	must.Equal(t, "one Heavy", wounded(body(t, "Str 0"), saga.Heavy).Penalty().Total(), -5)
	hurt := wounded(body(t, "Str 0"), saga.Light, saga.Light, saga.Medium)
	must.Equal(t, "two Light and a Medium", hurt.Condition(), "1 Medium Wound, 2 Light Wounds (-5)")
	for sheet, want := range map[string]int{"+Enduring Constitution": -2, "+Low Tolerance": -6} {
		b := wounded(body(t, sheet), saga.Medium)
		b.Fatigue = 2
		must.Equal(t, sheet, b.Penalty().Total(), want)
	}
	horse := body(t, "horse")
	for lost, want := range []int{0, 0, 0, -1, -1, -3, -5} {
		horse.Fatigue = lost
		must.Equal(t, "a horse's Fatigue", fmt.Sprint(horse.Penalty().Total(), horse.OutOfAction()), fmt.Sprint(want))
	}
	horse.Fatigue = 7
	must.Equal(t, "a spent horse", horse.OutOfAction(), "unconscious")
}

func tend(t *testing.T, b saga.Body, care saga.Care, replies ...string) {
	t.Helper()
	sagatest.Play(t, func(s *saga.Scene) { must.Succeed(t, b.ApplyCare(s, care)) }, replies...)
}

// live goes on to the next day on which anything is due.
func live(t *testing.T, b saga.Body, c *saga.Clock, replies ...string) {
	t.Helper()
	b.ScheduleRecovery(*c)
	c.Today, _ = b.NextDue(*c)
	sagatest.Play(t, func(s *saga.Scene) { b.PassDay(s, *c) }, replies...)
}

func TestFatigueComesBackWorstFirst(t *testing.T) {
	b := body(t, "Str 0")
	b.Fatigue, b.LongFatigue = 1, 2
	must.Equal(t, "at first", b.Condition(), "Tired (-3)")
	tend(t, b, saga.Care{Minutes: 29})
	must.Equal(t, "after 29 minutes", b.Condition(), "Tired (-3)")
	tend(t, b, saga.Care{Minutes: 1})
	must.Equal(t, "after 30", b.Condition(), "Weary (-1)")
	tend(t, b, saga.Care{Minutes: 600})
	must.Equal(t, "until a night's sleep", b.Condition(), "Weary (-1)")
	live(t, b, &saga.Clock{Calendar: calendar.Standard()})
	must.Equal(t, "after it", b.Condition(), "Winded")

	b.Fatigue, b.LongFatigue = 6, 0
	tend(t, b, saga.Care{Minutes: 179})
	must.Equal(t, "a level beyond unconscious", b.OutOfAction(), "unconscious")
	tend(t, b, saga.Care{Minutes: 2, Active: true})
	must.Equal(t, "after three hours", b.Condition(), "Dazed (-5)")
	tend(t, b, saga.Care{Minutes: 30, SecondWind: true}, "second wind=9")
	must.Equal(t, "with a second wind", b.Condition(), "Tired (-3)")

	runner := body(t, "+Long-Winded; sack=1")
	for _, c := range []struct {
		faces string
		lost  int
	}{{"4", 0}, {"3", 1}, {"0 0", 3}} {
		sagatest.Play(t, func(s *saga.Scene) { s.FatigueTest(runner) }, "fatigue="+c.faces)
		must.Equal(t, "after a Fatigue test of "+c.faces, runner.Fatigue, c.lost)
	}
}

func TestWoundsHealOverTheCalendar(t *testing.T) {
	b := wounded(body(t, "Sta 1"), saga.Heavy)
	c := &saga.Clock{Calendar: calendar.Standard()}
	b.Chirurgy = 2
	for _, step := range []struct {
		faces string
		day   calendar.Day
		want  string
	}{
		{"6", 90, "1 Heavy Wound (-5)"}, {"9", 180, "1 Medium Wound (-3)"}, {"2", 210, "1 Heavy Wound (-5)"},
		{"1 6", 300, "1 Medium Wound (-3)"}, {"9", 330, "1 Light Wound (-1)"}, {"2", 337, "1 Light Wound (-1)"}, {"4", 344, "unhurt"},
	} {
		live(t, b, c, "recovery="+step.faces)
		must.Equal(t, "the day and health", fmt.Sprint(c.Today, " ", b.Condition()), fmt.Sprint(step.day, " ", step.want))
	}
}

func TestIncapacitatedRollsAtSunriseAndSunset(t *testing.T) {
	b := wounded(body(t, "Str 0"), saga.Incapacitating, saga.Incapacitating)
	c := &saga.Clock{Calendar: calendar.Standard()}
	live(t, b, c, "recovery=8 9")
	must.Equal(t, "after 8, and 9 less 1", b.Wounds[1].Bonus, -2)
	live(t, b, c, "recovery=1 6")
	must.Equal(t, "after 12 less 2", fmt.Sprint(c.Today, " ", b.Condition(), " ", b.Wounds[0].Due), "2 2 Heavy Wounds (-10) 92")
	b = wounded(body(t, "Sta -2"), saga.Incapacitating)
	live(t, b, c, "recovery=2")
	must.Equal(t, "after a total of 0", b.OutOfAction(), "dead")
}

func TestStrainOnlyWorsens(t *testing.T) {
	b := wounded(body(t, "Str 0"), saga.Light, saga.Medium)
	tend(t, b, saga.Care{Strain: true}, "recovery=1 9")
	must.Equal(t, "after a fine roll", b.Condition(), "1 Medium Wound, 1 Light Wound (-4)")
	tend(t, b, saga.Care{Strain: true}, "recovery=5")
	must.Equal(t, "after a poor one", b.Condition(), "1 Heavy Wound, 1 Light Wound (-6)")
	must.Equal(t, "what is safe", b.SafeActivity(), "Can safely do nothing productive.")
}

func TestABruiseLeavesOneWound(t *testing.T) {
	b := body(t, "Sta 6")
	b.Wounds = []saga.Wound{{Level: saga.Incapacitating, Bruise: true}}
	tend(t, b, saga.Care{Minutes: 120}, "recovery=8")
	must.Equal(t, "after a failure", b.OutOfAction(), "unconscious")
	tend(t, b, saga.Care{Minutes: 120 + 120 + 60 + 15}, "recovery=9 9 6 4")
	must.Equal(t, "once it has healed", b.Condition(), "1 Medium Wound (-3)")
}

func TestACharacteristicDropsOnceItsAgingPointsPassIt(t *testing.T) {
	b := body(t, "Str 2; Qik -3")
	b.Age(saga.Str, 2)
	b.Age(saga.Qik, 3)
	must.Equal(t, "before they drop", [2]int{b.Scores[saga.Str], b.Scores[saga.Qik]}, [2]int{2, -3})
	b.Age(saga.Str, 1)
	b.Age(saga.Qik, 1)
	must.Equal(t, "after", [3]int{b.Scores[saga.Str], b.Scores[saga.Qik], b.Aging[saga.Str]}, [3]int{1, -4, 0})
	b.Age(saga.Pre, 10)
	must.Equal(t, "Decrepitude at 17 points", b.Decrepitude(), 2)
}
