package desk_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"muster/domain/agenda"
	"muster/domain/army"
	"muster/domain/battle"
	"muster/domain/calendar"
	"muster/domain/chronicle"
	"muster/domain/desk"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/roster"
)

func (g *game) army(id entity.ID) *army.Army { return g.Campaign().Armies.Get(id) }

// ranks writes an army's units as "Foot 90+5/100": fit, wounded and whole strength.
func (g *game) ranks(id entity.ID) (units []string) {
	for _, u := range g.Campaign().Force(id).Units {
		units = append(units, fmt.Sprintf("%s %d+%d/%d", u.Name, u.Present, u.Wounded, u.Full))
	}
	return units
}

func (g *game) split(id entity.ID, name string, unit entity.ID, men int) (entity.ID, error) {
	return g.SplitArmy(id, name, []army.Detachment{{Unit: unit, Men: men}})
}

// winWith begins a battle, and has the attacker win it with so many AP left and the defender with all of its own.
func (g *game) winWith(id entity.ID, ap int) {
	g.t.Helper()
	must.Succeed(g.t, g.BeginBattle(id))
	if ap != g.Campaign().Battles.Get(id).State.Sides[battle.Attacker].AP {
		must.Succeed(g.t, g.OverruleSide(id, battle.Attacker, ap, false, ""))
	}
	must.Succeed(g.t, g.OverruleOutcome(id, battle.AttackerWins, ""))
	must.Succeed(g.t, g.EndNow(id))
}

func (g *game) proposals(id entity.ID) (circumstances []string) {
	plan := &g.Campaign().Battles.Get(id).Plan
	for _, p := range plan.Proposals(g.PlanInputs(plan), battle.Attacker, g.Campaign().Settings.Today) {
		circumstances = append(circumstances, p.Circumstance)
	}
	return circumstances
}

func (g *game) agendaOf(kind agenda.Kind) (lines []string) {
	for _, item := range g.Agenda().Where(func(item agenda.Item) bool { return item.Kind == kind }) {
		lines = append(lines, fmt.Sprintf("%d %s: %s", item.Day, item.Who, item.Text))
	}
	return lines
}

func TestRecruitsFillTheGapsFirst(t *testing.T) {
	g := newGame(t)
	must.Succeed(t, g.EditUnit(g.redFoot, "the men", infallible(func(u *army.Unit) { u.TakeCasualties(20, 10) })))
	must.Succeed(t, g.Recruit(g.redFoot, 15))
	must.Equal(t, "with gaps left", g.ranks(g.reds), []string{"Foot 85+10/100"})
	must.Succeed(t, g.Recruit(g.redFoot, 15))
	must.Equal(t, "grown", g.ranks(g.reds), []string{"Foot 100+10/110"})
	g.refuses(entity.ErrOutOfRange, func() error { return g.Recruit(g.redFoot, 0) })
}

func TestASplitAndAMergeLeaveAnArmyAsItWas(t *testing.T) {
	g := newGame(t)
	must.Succeed(t, g.EditUnit(g.blueFoot, "the AP", infallible(func(u *army.Unit) { u.StatedAP = 451 })))
	g.woundTroops(g.blueFoot, 28)
	must.Succeed(t, g.AdvanceTime(0, 7))
	before := g.snapshot()
	van := must.Have(g.split(g.blues, "Van", g.blueFoot, 30))
	must.Equal(t, "those who stay", g.ranks(g.blues), []string{"Foot 49+21/70"})
	must.Equal(t, "those who go", g.ranks(van), []string{"Foot 30+0/30"})
	must.Equal(t, "their AP", g.Campaign().Force(van).Points(g.Rules().Mass).Total(), 135)
	split := g.second().snapshot()
	g.undoesTo(before)
	g.redoesTo(split)

	must.Succeed(t, g.MergeArmies(g.blues, van))
	must.Equal(t, "the units", g.Campaign().Units.All(), before.Campaign.Units.All())
	must.Hold(t, "the other army is disbanded", g.army(van) == nil)
}

func TestAMergeKeepsUnlikeUnitsApart(t *testing.T) {
	g := newGame(t)
	must.Succeed(t, g.EditUnit(g.redFoot, "the bows", infallible(func(u *army.Unit) { u.Missile = true })))
	must.Succeed(t, g.EditArmy(g.reds, "the casters", func(a *army.Army) error { return a.SetCasters("3") }))
	must.Succeed(t, g.MergeArmies(g.blues, g.reds))
	must.Equal(t, "the units", g.ranks(g.blues), []string{"Foot 2 100+0/100", "Foot 100+0/100"})
	must.Equal(t, "the leader of an army that had none", g.army(g.blues).Leader, g.general)
	must.Equal(t, "the casters", g.army(g.blues).Casters, []int{3})
}

func TestRegroupingIsRefusedWithTheReason(t *testing.T) {
	g := newGame(t)
	greens := g.addArmy("Greens", 0)
	g.woundTroops(g.redFoot, 10)
	splitReds := func(name string, unit entity.ID, men int) func() error {
		return func() error { return errorOf(g.split(g.reds, name, unit, men)) }
	}
	g.refuses(army.ErrTooFewMen, splitReds("Van", g.redFoot, 91))
	g.refusesSaying("Foot has only 90 men fit, and cannot send 91", splitReds("Van", g.redFoot, 91))
	g.refuses(entity.ErrOutOfRange, splitReds("Van", g.redFoot, -1))
	g.refuses(desk.ErrNothingToDo, splitReds("Van", g.redFoot, 0))
	g.refuses(entity.ErrNameTaken, splitReds("blues", g.redFoot, 5))
	g.refusesSaying("no longer exists in Reds", splitReds("Van", g.blueFoot, 5))
	g.refuses(desk.ErrNothingToDo, func() error { return g.MergeArmies(g.reds, g.reds) })

	must.Succeed(t, g.BeginBattle(g.ford))
	g.refusesAsBusy(g.ford, splitReds("Van", g.redFoot, 5), "Reds")
	g.refusesAsBusy(g.ford, func() error { return g.MergeArmies(greens, g.reds) }, "Reds")
	g.refusesAsBusy(g.ford, func() error { return g.MergeArmies(g.reds, greens) }, "Reds")
	g.refusesAsBusy(g.ford, func() error { return g.Recruit(g.redFoot, 5) }, "Reds")
	g.refusesAsBusy(g.ford, func() error { return g.March(g.reds, "Home", 5) }, "Reds")
}

func TestAlliesAddUpUnderOneLeaderAndEachTakesItsOwnLosses(t *testing.T) {
	g := newGame(t)
	greens := g.addArmy("Greens", g.add("Captain", roster.NPC))
	must.Succeed(t, g.AddAlly(g.ford, battle.Attacker, greens))
	must.Succeed(t, g.FieldPart(g.ford, battle.Attacker, []army.Detachment{{Unit: g.redFoot, Men: 50}}))
	g.refuses(army.ErrTooFewMen, func() error {
		return g.FieldPart(g.ford, battle.Attacker, []army.Detachment{{Unit: g.redFoot, Men: 101}})
	})
	g.refuses(battle.ErrForbidden, func() error { return g.AddAlly(g.ford, battle.Defender, g.reds) })
	g.reopen()
	// 150 men and the general's 8 make 158 AP. Losing 63 of them loses 60 men, half of them wounded.
	g.winWith(g.ford, 95)
	opening := g.battle().Opening.Sides[battle.Attacker]
	must.Equal(t, "the AP", opening.OwnAP.Total(), 158)
	must.Equal(t, "the headcount", opening.Headcount, 151)
	must.Equal(t, "the Reds", g.ranks(g.reds), []string{"Foot 80+10/100"})
	must.Equal(t, "the Greens", g.ranks(greens), []string{"Foot 60+20/100"})
	record := g.army(greens).Record
	must.Equal(t, "the ally's record", record[len(record)-1], army.Entry{
		Kind: army.Fought, Name: "Ford", Men: -20, Fit: 60, Wounded: 20,
		Battle: army.Engagement{
			ID: g.ford, Attacked: true, Friends: []string{"Reds"}, Enemies: []string{"Blues"}, Result: army.Won,
			Fielded: 100, Dead: 20, Wounded: 20,
		},
	})
}

func TestAnAllyIsInOnePlace(t *testing.T) {
	g := newGame(t)
	greens, greys := g.addArmy("Greens", 0), g.addArmy("Greys", 0)
	must.Succeed(t, g.AddAlly(g.ford, battle.Defender, greens))
	must.Succeed(t, g.BeginBattle(g.ford))
	second := must.Have(g.AddBattle("Hill"))
	must.Succeed(t, g.ChooseArmy(second, battle.Attacker, greys))
	must.Succeed(t, g.ChooseArmy(second, battle.Defender, g.addArmy("Browns", 0)))
	must.Succeed(t, g.AddAlly(second, battle.Attacker, greens))
	g.refusesAsBusy(g.ford, func() error { return g.BeginBattle(second) }, "Greens")
	g.refusesAsBusy(g.ford, func() error { return g.RemoveArmy(greens) }, "Greens")
	must.Succeed(t, g.EndNow(g.ford))
	must.Succeed(t, g.RemoveArmy(greens))
	must.Succeed(t, g.BeginBattle(second))
}

func TestAnAllysLeaderCannotFightAgainstIt(t *testing.T) {
	g := newGame(t)
	must.Succeed(t, g.AddAlly(g.ford, battle.Defender, g.addArmy("Greens", g.general)))
	g.refusesSaying("General leads Greens, and cannot fight against it", func() error { return g.BeginBattle(g.ford) })
}

func TestWagesAreTakenOnTheFirstOfEachMonthAndItemised(t *testing.T) {
	g := newGame(t)
	g.edit(g.ann, func(c *roster.Character) { c.Gold = 1000 })
	bows := army.NewUnit("Bows", 11)
	bows.OwnWage = new(45)
	must.Have(g.AddUnit(g.reds, bows))
	must.Succeed(t, g.AdvanceTime(1, 10))
	must.Equal(t, "the purse with no paymaster", g.character(g.ann).Gold, 1000)

	must.Succeed(t, g.SetPaymaster(g.reds, g.ann))
	must.Equal(t, "what is coming", g.agendaOf(agenda.Payday), []string{"60 Reds: Payday: 250 gp from Ann"})
	must.Succeed(t, g.AdvanceTime(0, 19))
	g.woundTroops(g.redFoot, 50)
	must.Equal(t, "the purse on the eve", g.character(g.ann).Gold, 1000)
	must.Succeed(t, g.AdvanceTime(0, 1))
	ledger := must.Have(g.Ledger(g.ann))
	paid := ledger[len(ledger)-1]
	must.Equal(t, "the line", paid.Text, "Ann parts with 250 gp: a month's wages for Reds.")
	must.Equal(t, "its items", paid.Lines, []string{
		"Foot, 100 men at 20 sp: 200 gp.", "Bows, 11 men at 45 sp: 49 gp.", "Odd silver, rounded up: 1 gp.",
	})
	must.Equal(t, "its account", paid.Kind, chronicle.Wages)
	must.Equal(t, "the purse", g.second().character(g.ann).Gold, 750)
}

func TestAShortPurseLeavesAnArmyUnpaidAndLowInSpirits(t *testing.T) {
	g := newGame(t)
	g.edit(g.ann, func(c *roster.Character) { c.Gold = 250 })
	must.Succeed(t, g.SetPaymaster(g.reds, g.ann))
	g.refuses(desk.ErrNothingToDo, func() error { return g.PayArrears(g.reds, g.ann) })
	must.Succeed(t, g.AdvanceTime(3, 0))
	must.Equal(t, "the purse", g.character(g.ann).Gold, 50)
	must.Equal(t, "what waits", g.agendaOf(agenda.Unpaid), []string{"0 Reds: Owed 400 gp in wages, and in low spirits until paid"})
	must.Equal(t, "the proposals", g.proposals(g.ford), []string{"demoralised"})

	van := must.Have(g.split(g.reds, "Van", g.redFoot, 25))
	must.Equal(t, "the detachment's share", g.army(van).Pay.Owed, 100)
	must.Succeed(t, g.WriteOffArrears(van))
	must.Succeed(t, g.PayArrears(g.reds, g.general))
	must.Equal(t, "the payer's debt", g.character(g.general).Gold, -300)
	must.Equal(t, "the proposals once paid", g.proposals(g.ford), nil)

	must.Succeed(t, g.AdvanceTime(1, 0))
	g.edit(g.ann, func(c *roster.Character) { c.Gold = 1000 })
	must.Succeed(t, g.AdvanceTime(1, 0))
	must.Equal(t, "a full purse pays the arrears too", g.character(g.ann).Gold, 1000-150-150-50)
	must.Equal(t, "what waits at last", g.agendaOf(agenda.Unpaid), nil)
}

func TestTheDeadPayNobodyAndTheDeletedAreNoPaymasters(t *testing.T) {
	g := newGame(t)
	must.Succeed(t, g.SetPaymaster(g.reds, g.ann))
	g.edit(g.ann, func(c *roster.Character) {
		c.Gold = 900
		c.Status = roster.Dead
	})
	g.refuses(desk.ErrNotEligible, func() error { return g.SetPaymaster(g.blues, g.ann) })
	must.Succeed(t, g.AdvanceTime(1, 0))
	must.Equal(t, "the purse", g.character(g.ann).Gold, 900)
	must.Succeed(t, g.RemoveCharacter(g.ann))
	must.Succeed(t, g.AdvanceTime(1, 0))
	must.Equal(t, "the pay", g.army(g.reds).Pay, army.Pay{Since: 30, Owed: 200})
}

func TestAFestivalAndANewCalendarBringNoExtraPayday(t *testing.T) {
	g := newGame(t)
	must.Succeed(t, g.SetPaymaster(g.reds, g.ann))
	must.Succeed(t, g.AdvanceTime(0, 20))
	must.Succeed(t, g.SetCalendar(calendar.Text{Months: "Wet 30, Yule 1, Dry 30", Today: "5 Wet 1"}))
	must.Succeed(t, g.AdvanceTime(0, 26))
	must.Equal(t, "the date", g.Campaign().Date(), "1 Yule 1")
	must.Equal(t, "what is owed at the festival", g.army(g.reds).Pay.Owed, 0)
	must.Succeed(t, g.AdvanceTime(0, 1))
	must.Equal(t, "what is owed after it", g.army(g.reds).Pay.Owed, 200)
}

func TestSetUpProposesRecruitsAndThenVeterans(t *testing.T) {
	g := newGame(t)
	must.Equal(t, "newly raised", g.proposals(g.ford), []string{"recruits"})
	must.Succeed(t, g.AdvanceTime(1, 0))
	id := g.ford
	for i := range 3 {
		must.Equal(t, fmt.Sprint("after battle ", i), g.proposals(id), nil)
		g.winWith(id, 108)
		id = g.plan(fmt.Sprint("Ford ", i+2))
	}
	must.Equal(t, "after three battles", g.proposals(id), []string{"veterans"})
	must.Equal(t, "the honours", len(g.second().Campaign().Units.Get(g.redFoot).Service.Honours), 3)
	must.Succeed(t, g.Recruit(g.redFoot, 100))
	must.Equal(t, "with as many recruits", g.proposals(id), nil)
	must.Succeed(t, g.Recruit(g.redFoot, 1))
	must.Equal(t, "with one more", g.proposals(id), []string{"recruits"})
	must.Succeed(t, g.EditBattlePlan(id, "the troops", func(p *battle.Plan) { p.Sides[battle.Attacker].Circumstances = []string{"elite"} }))
	must.Equal(t, "once the GM has graded them", g.proposals(id), nil)
}

func TestAnArmyArrivesOnItsDay(t *testing.T) {
	g := newGame(t)
	must.Succeed(t, g.SetPlace(g.reds, " Greyford "))
	g.refuses(desk.ErrBackwards, func() error { return g.March(g.reds, "Eel Ford", 0) })
	g.refuses(entity.ErrNoName, func() error { return g.March(g.reds, " ", 4) })
	must.Succeed(t, g.March(g.reds, "Eel Ford", 4))
	must.Equal(t, "what is coming", g.second().agendaOf(agenda.Arrival), []string{"4 Reds: Reaches Eel Ford"})
	seen := len(g.entries(0))
	must.Succeed(t, g.AdvanceToNext(calendar.Pace{}))
	must.Equal(t, "the chronicle", g.told(seen), []string{"4 Reds reaches Eel Ford."})
	must.Equal(t, "the post", g.army(g.reds).Post, army.Post{Place: "Eel Ford"})
}

// warBook is what a test knows by itself of a war's men and gold.
type warBook struct {
	*game
	random *rand.Rand
	// men is how many should be living, and due the wages that have fallen due and are not written off.
	men, due int
	done     map[string]int
}

func TestMenAndGoldAreConservedThroughAnyWar(t *testing.T) {
	const purse = 3000
	done := map[string]int{}
	for seed := range uint64(4) {
		g := newGame(t)
		w := &warBook{game: g, random: rand.New(rand.NewPCG(seed, 0)), men: 200, done: done}
		must.Succeed(t, g.Together(func() error {
			g.edit(g.ann, func(c *roster.Character) { c.Gold = purse })
			must.Succeed(t, g.EditArmy(g.reds, "the leader", infallible(func(a *army.Army) { a.Leader = 0 })))
			must.Succeed(t, g.SetPaymaster(g.reds, g.ann))
			for step := range 250 {
				w.play(step)
				living, owed := w.count()
				must.Equal(t, fmt.Sprintf("the men at step %d of seed %d", step, seed), living, w.men)
				must.Equal(t, fmt.Sprintf("the gold at step %d of seed %d", step, seed), purse-g.character(g.ann).Gold+owed, w.due)
			}
			return nil
		}))
		booked := 0
		for _, e := range must.Have(g.second().Ledger(g.ann)) {
			booked += e.Gold
		}
		must.Equal(t, "the ledger", booked, g.character(g.ann).Gold)
	}
	for _, move := range []string{"recruit", "split", "merge", "battle", "time", "pay", "write off"} {
		must.Hold(t, "the wars had several of: "+move, done[move] > 3)
	}
}

// count adds up the living men and the wages owed, and checks that each army's own record accounts for its men.
func (w *warBook) count() (living, owed int) {
	for _, a := range w.Campaign().Armies.All() {
		men, recorded := 0, 0
		for _, u := range w.Campaign().Force(a.ID).Units {
			men += u.Living()
		}
		for _, e := range a.Record {
			recorded += e.Men
		}
		must.Equal(w.t, "the men in the record of "+a.Name, recorded, men)
		living += men
		owed += a.Pay.Owed
	}
	return living, owed
}

// play makes one move at random. A refused one must change nothing, which the count after it checks.
func (w *warBook) play(step int) {
	c := w.Campaign()
	anyArmy := func() *army.Army { return c.Armies.All()[w.random.IntN(len(c.Armies.All()))] }
	a, other := anyArmy(), anyArmy()
	u := c.Units.All()[w.random.IntN(len(c.Units.All()))]
	men := 1 + w.random.IntN(u.Present+3)
	moves := []struct {
		name string
		try  func() error
	}{
		{"recruit", func() error { return w.tally(&w.men, men%40+1, w.Recruit(u.ID, men%40+1)) }},
		{"split", func() error { return errorOf(w.split(u.Army, fmt.Sprint("Army ", step), u.ID, men)) }},
		{"merge", func() error { return w.MergeArmies(a.ID, other.ID) }},
		{"battle", func() error { return w.Together(func() error { return w.fight(step, a.ID, other.ID, anyArmy().ID) }) }},
		{"time", func() error { return w.wait(1 + w.random.IntN(50)) }},
		{"paymaster", func() error { return w.SetPaymaster(a.ID, w.ann) }},
		{"pay", func() error { return w.PayArrears(a.ID, w.ann) }},
		{"write off", func() error { return w.tally(&w.due, -a.Pay.Owed, w.WriteOffArrears(a.ID)) }},
	}
	if move := moves[w.random.IntN(len(moves))]; move.try() == nil {
		w.done[move.name]++
	}
}

// tally adds to a figure of the book, unless the action that called for it was refused.
func (*warBook) tally(figure *int, change int, err error) error {
	if err == nil {
		*figure += change
	}
	return err
}

// wait lets days pass. Every man here is light foot, at 2 gp a month.
func (w *warBook) wait(days int) error {
	c := w.Campaign()
	today := int(c.Settings.Today)
	paydays := (today+days)/30 - today/30
	for _, u := range c.Units.All() {
		if c.Armies.Get(u.Army).Pay.Paymaster != 0 {
			w.due += paydays * 2 * u.Living()
		}
	}
	return w.AdvanceTime(0, days)
}

func (w *warBook) fight(step int, attacker, defender, ally entity.ID) error {
	id := must.Have(w.AddBattle(fmt.Sprint("Battle ", step)))
	err := w.EditBattlePlan(id, "the armies", func(p *battle.Plan) {
		p.Sides[battle.Attacker].Army = attacker
		p.Sides[battle.Defender].Army = defender
		if ally != attacker && ally != defender {
			p.Sides[step%2].Allies = []entity.ID{ally}
		}
		for _, u := range w.Campaign().Force(attacker).Units {
			must.Succeed(w.t, p.Sides[battle.Attacker].SetFielded(u, w.random.IntN(u.Present+1)))
		}
	})
	if err != nil {
		return err
	}
	if err := w.BeginBattle(id); err != nil {
		return err
	}
	must.Succeed(w.t, w.PlayDay(id))
	must.Succeed(w.t, w.EndNow(id))
	for _, side := range w.Campaign().Battles.Get(id).Aftermath.Result.Sides {
		w.men -= side.Men().Dead + side.Men().Captured
	}
	return nil
}

func TestPastedArmiesAreRaisedWholeOrNotAtAll(t *testing.T) {
	g := newGame(t)
	g.refusesSaying("a name", func() error { return errorOf(g.RaiseArmies(g.reds, "5 ogres\n:\n3 orcs")) })
	before := g.snapshot()
	named := must.Have(g.RaiseArmies(g.reds, "5 Ogres\nGreens:\n20 Pikemen\n\nBLUES:\n3 Orcs"))
	must.Equal(t, "the Reds", g.ranks(g.reds), []string{"Foot 100+0/100", "Ogres 5+0/5"})
	must.Equal(t, "the new army", g.ranks(named[0]), []string{"Pikemen 20+0/20"})
	must.Equal(t, "the army that was there", named[1], g.blues)
	g.undoesTo(before)
}
