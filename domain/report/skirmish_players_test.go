package report_test

import (
	"fmt"
	"strings"
	"testing"

	"muster/domain/ask"
	"muster/domain/ask/asktest"
	"muster/domain/campaign"
	"muster/domain/combat"
	"muster/domain/combat/skirmish"
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/event"
	"muster/domain/must"
	"muster/domain/report"
	"muster/domain/saga"
	"muster/domain/saga/sagatest"
)

// fray is a skirmish with the campaign that holds it and its log.
type fray struct {
	t *testing.T
	*skirmish.Skirmish
	campaign *campaign.Campaign
	recruits []skirmish.Recruit
	names    []string
	log      fightLog
}

func newFray(t *testing.T) *fray { return &fray{t: t, Skirmish: skirmish.New(99, "The wood")} }

// enter adds one party, which is a group if it has several people. Each is written "Name: sheet",
// with a star after a PC's name, and then a question mark after a hidden one's.
func (f *fray) enter(side skirmish.Side, people ...string) *fray {
	recruit := skirmish.Recruit{Entrant: skirmish.Entrant{Side: side}}
	for _, person := range people {
		marked, written, _ := strings.Cut(person, ": ")
		f.names = append(f.names, strings.ReplaceAll(marked, "*", ""))
		sheet := sagatest.Sheet(f.t, sagatest.Rules(f.t), written)
		sheet.Character = entity.ID(len(f.names))
		person := skirmish.Person{Name: strings.TrimRight(marked, "*?"), Player: strings.Contains(marked, "*"), Sheet: sheet}
		recruit.People = append(recruit.People, person)
	}
	if len(people) > 1 {
		recruit.Group = &saga.Group{Name: "Watch"}
	}
	f.recruits = append(f.recruits, recruit)
	return f
}

func (f *fray) begin(initiative string) *fray {
	f.campaign = campaignOf(f.names...)
	f.do(f.Begin(f.recruits, sagatest.Rules(f.t), ""), "initiative="+initiative)
	return f
}

func (f *fray) do(err error, faces ...string) {
	f.t.Helper()
	must.Succeed(f.t, err)
	script := asktest.Script(f.t, faces...)
	must.Succeed(f.t, f.Proceed(ask.Source{Dice: new(dice.Seeded(1)), Script: script}))
	must.Succeed(f.t, script.Spent())
	for _, e := range f.TakeEntries() {
		f.log = append(f.log, &e)
	}
	f.campaign.Skirmishes.Put(f.Skirmish)
}

// order has the party whose turn it is carry out an order.
func (f *fray) order(o skirmish.Order, faces ...string) {
	f.t.Helper()
	o.Party = f.State.Turn
	f.do(f.GiveOrder(o), faces...)
}

// shown is all that the players are shown by default, in their window and on paper.
func (f *fray) shown() string {
	scene := must.Have(report.PlayersScene(f.campaign, f.log, f.ID, report.InWords))
	return fmt.Sprintln(scene) + docText(must.Have(report.Skirmish(f.Skirmish, f.log, report.PlayersCopy(f.campaign))))
}

const axeman = "Single Weapon=3; axe"

func TestThePlayersViewsOfASkirmishDoNotDependOnItsSecrets(t *testing.T) {
	shown := func(secret int) string {
		f := newFray(t).enter(0, "Ann*: "+axeman).enter(1, fmt.Sprintf("Thug: Qik %d; Sta %d; %s; dagger", secret, secret, axeman))
		initiative := "9 5"
		for i := range secret {
			f.enter(1, fmt.Sprintf("Spy%d*?: Qik -%d; %s", i, 3+i, axeman))
			initiative += " 2"
		}
		f.enter(1, "Sniper: Qik -9; "+axeman)
		f.begin(initiative + " 2")
		f.do(f.SetPosition(len(f.recruits), skirmish.Situation{Hidden: true, Modifier: secret}))
		f.order(skirmish.Order{Deed: skirmish.Attack, Target: 2}, "attack=2", "defense=9")
		f.order(skirmish.Order{Deed: skirmish.Draw, With: "dagger"})
		f.order(skirmish.Order{Deed: skirmish.Move}, "attack=2", "defense=9")
		for f.State.Round == 1 {
			f.order(skirmish.Order{Deed: skirmish.EndTurn})
		}
		ruling := f.Fighter(2).Ruling()
		ruling.Fatigue = secret
		f.do(f.Overrule(2, ruling, "cursed"))
		return f.shown()
	}
	// One hidden PC with the enemy leaves the players their side, and more take it away. Ann's own figures show either way.
	must.Equal(t, "what the players see", shown(2), shown(1))
	must.Contain(t, shown(1), "Ann attacks Thug: a miss.", "Thug draws the dagger.", "Thug moves at a walk: Thug disengages.")
	must.Lack(t, shown(1), "Spy", "unseen", "Sniper", "verrule", "Initiative", "paces", "Winded")
}

func TestAPCAmongTheEnemyDoesNotShowThePlayersThatSide(t *testing.T) {
	for _, turncoat := range []string{"Cy*?", "Cy*"} {
		f := newFray(t).enter(0, "Ann*: "+axeman).enter(0, "Bo*: "+axeman).enter(0, "Grog: "+axeman)
		f.enter(1, turncoat+": "+axeman).enter(1, "Thug: "+axeman).begin("9 8 7 6 5")
		must.Contain(t, f.shown(), "7 +0 = 7")
		must.Lack(t, f.shown(), "5 +0")
		wantIn(t, f.shown(), turncoat == "Cy*", "Cy", "6 +0 = 6")
	}
}

func TestAHiddenFighterIsToldOfOnlyAsTheyTouchOthers(t *testing.T) {
	f := newFray(t).enter(0, "Ann*: "+axeman).enter(1, "Ghost?: "+axeman).begin("9 5")
	f.order(skirmish.Order{Deed: skirmish.Attack}, "attack=5", "defense=5")
	f.order(skirmish.Order{Deed: skirmish.Attack}, "attack=5", "defense=5")
	must.Contain(t, f.log[1].Text, "Ghost takes 1 Medium Wound")
	must.Contain(t, f.shown(), "Ann attacks someone unseen.", "Someone unseen attacks Ann: Ann takes 1 ")
	must.Lack(t, f.shown(), "Ghost", "unseen takes", "The foe")
}

func TestAGroupsHiddenVanguardIsNeitherNamedNorScored(t *testing.T) {
	f := newFray(t).enter(0, "Ghost?: "+axeman, "Ann*: "+axeman).enter(1, "Thug: "+axeman).begin("9 5")
	f.order(skirmish.Order{Deed: skirmish.EndTurn})
	must.Contain(t, f.shown(), "Watch does no more this turn.", "Ann|Watch")
	must.Lack(t, f.shown(), "Ghost", "unseen", "9 +0")
}

func TestAnAttackFromHidingIsTold(t *testing.T) {
	f := newFray(t).enter(0, "Ann*: "+axeman).enter(1, "Sniper: "+axeman+"; dagger").begin("5 9")
	f.do(f.SetPosition(2, skirmish.Situation{Hidden: true}))
	f.order(skirmish.Order{Deed: skirmish.Draw, With: "dagger"})
	must.Lack(t, f.shown(), "Sniper")
	f.order(skirmish.Order{Deed: skirmish.Attack}, "attack=2", "defense=9")
	must.Contain(t, f.shown(), "Sniper attacks Ann: a miss.")
}

func TestASkirmishTellsThePlayersOnlyEventsThatItCanWord(t *testing.T) {
	f := newFray(t).enter(0, "Ann*: "+axeman).enter(1, "Ghost?: "+axeman).begin("9 5")
	cursed := event.Event{Kind: "cursed", Actor: 1, What: "cursed"}.Public()
	f.log = append(f.log,
		&combat.LogEntry{Text: "Ann is cursed.", Events: []event.Event{cursed}},
		&combat.LogEntry{Events: []event.Event{event.Event{Kind: event.Untyped, Text: "Ghost charges Ann."}.Public()}})
	must.Lack(t, f.shown(), "cursed", "Ghost")
	must.Contain(t, f.shown(), "Someone unseen charges Ann.")
}
