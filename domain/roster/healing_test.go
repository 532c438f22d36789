package roster_test

import (
	"fmt"
	"testing"

	"muster/domain/calendar"
	"muster/domain/must"
	"muster/domain/roster"
	"muster/domain/rules"
)

func healingBy(value string) *rules.Set {
	return must.Have(must.Have(rules.Standard()).WithSwitches(map[string]string{"healing": value}))
}

// patient is a thief who is 60 hit points down.
func patient(con int) *roster.Character {
	c := roster.New("Ann", roster.PC)
	c.Class = "thief"
	c.Con = con
	c.MaxHP = 70
	c.HP = 10
	return &c
}

func spend(c *roster.Character, r *rules.Set, days int, pace calendar.Pace) {
	for range days {
		c.PassDay(r, pace)
	}
}

func TestRestHealsByTheSwitchAndByConstitution(t *testing.T) {
	for _, rest := range []struct {
		healing           string
		pace              calendar.Pace
		con, days, gained int
	}{
		{healing: "osric", con: 10, days: 5, gained: 5},
		{healing: "osric", con: 3, days: 5, gained: 3},
		{healing: "osric", con: 16, days: 7, gained: 7},
		{healing: "osric", con: 16, days: 8, gained: 10},
		{healing: "osric", con: 10, days: 27, gained: 27},
		{healing: "osric", con: 10, days: 28, gained: 60},
		{healing: "osric", con: 10, days: 40, pace: calendar.Pace{Hard: true}},
		{healing: "2e", con: 16, days: 30, gained: 30},
		{healing: "2e", con: 3, days: 5, pace: calendar.Pace{InBed: true}, gained: 15},
		{healing: "off", con: 10, days: 40},
	} {
		c := patient(rest.con)
		spend(c, healingBy(rest.healing), rest.days, rest.pace)
		must.Equal(t, fmt.Sprintf("hit points gained by %+v", rest), c.HP-10, rest.gained)
	}
}

func TestAHardDayStartsTheCountAfresh(t *testing.T) {
	r := healingBy("osric")
	c := patient(3)
	spend(c, r, 27, calendar.Pace{})
	spend(c, r, 1, calendar.Pace{Hard: true})
	spend(c, r, 3, calendar.Pace{})
	must.Equal(t, "hit points", c.HP, 10+25+1)
}

func TestANightBringsBackThePoolAndSubdualDamageBesideTheDaysHealing(t *testing.T) {
	for healing, want := range map[string]roster.Health{
		"osric": {HP: 35, MaxHP: 70, DP: 6, MaxDP: 6, Subdual: 6},
		"off":   {HP: 34, MaxHP: 70, MaxDP: 6, Subdual: 6},
	} {
		c := patient(10)
		c.MaxDP = 6
		c.Arms.Subdual = 30
		c.PassDay(healingBy(healing), calendar.Pace{})
		must.Equal(t, healing, c.Health(), want)
	}
}

func TestALastingWoundEndsWithTheLastHitPointUnlessItIsPermanent(t *testing.T) {
	r := healingBy("osric")
	c := patient(10)
	c.HP = 68
	c.Wounds = []roster.Wound{{Condition: "injured", Stacks: 2}, {Condition: "eye-lost", Stacks: 1}}
	spend(c, r, 1, calendar.Pace{})
	must.Equal(t, "wounds after a day", len(c.Wounds), 2)
	spend(c, r, 1, calendar.Pace{})
	must.Equal(t, "wounds after two", c.Wounds, []roster.Wound{{Condition: "eye-lost", Stacks: 1}})
	must.Hold(t, "a lost eye is nothing to rest for", !c.IsHurt(r))
}

func TestTheDayOfRecoveryIsForetoldExactly(t *testing.T) {
	for _, r := range []*rules.Set{healingBy("osric"), healingBy("2e")} {
		for hp := range 70 {
			c := patient(3 + hp%16)
			c.HP = hp
			c.Arms.Subdual = (70 - hp) * (hp % 3) / 2
			foretold, _ := c.DaysToHeal(r, calendar.Pace{})
			days := 0
			for ; c.IsHurt(r); days++ {
				c.PassDay(r, calendar.Pace{})
			}
			must.Equal(t, fmt.Sprint("days from ", hp), foretold, days)
		}
	}
}
