package duel_test

import (
	"fmt"
	"math"
	"strings"
	"sync"
	"testing"

	"muster/domain/ask"
	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/combat/duel"
	"muster/domain/dice"
	"muster/domain/must"
	"muster/domain/rules"
)

// against begins the duel with Muster playing Bo. Both are helmed, so that a called shot has no bare head to aim at.
func (d *testDuel) against(temperament string) *testDuel {
	d.Setup.Sides[bo].Temperament = temperament
	d.sheet(ann).Arms.Helm = true
	d.sheet(bo).Arms.Helm = true
	return d.begin()
}

// howOften is the share of Bo's plots of which something holds.
func (d *testDuel) howOften(holds func(duel.Plot, duel.Declaration) bool) float64 {
	const plots = 4000
	count, g := 0, dice.Seeded(1)
	for range plots {
		if holds(d.ChoosePlot(bo, &g)) {
			count++
		}
	}
	return float64(count) / plots
}

func (d *testDuel) moves(ahead int) float64 {
	return d.howOften(func(p duel.Plot, _ duel.Declaration) bool {
		return must.Have(d.Rules.Position(p.Position)).Ahead == ahead
	})
}

func guards(p duel.Plot, _ duel.Declaration) bool { return p.Defence != d20.NoDefence }

func within(t *testing.T, what string, got, low, high float64) {
	t.Helper()
	must.Hold(t, fmt.Sprintf("%s is %.4f, which is from %.4f to %.4f", what, got, low, high), got >= low && got <= high)
}

// repeat has Ann play some plots in turn, in rounds where every attack misses.
func (d *testDuel) repeat(rounds int, plots ...duel.Plot) *testDuel {
	for i := range rounds {
		d.succeed(d.SetPlot(bo, plain))
		d.succeed(d.SetPlot(ann, plots[i%len(plots)]))
		d.answer("initiative=1 9, attack=1 1")
	}
	return d
}

func TestMustersOddsAreTheRulesOwn(t *testing.T) {
	d := newDuel(t).teach(ann, "Iron Lunge").begin()
	near := func(what string, got, want float64) { within(t, what, got, want-1e-9, want+1e-9) }
	// Two steps off, she needs 13. On 18 she has a critical for 2 x 1d6, and on 19 and 20 Iron Lunge adds 2 to that.
	blow := d.OddsOfFirstBlow(ann, "normal", duel.Declaration{}, "none")
	near("to hit", blow.Lands, 0.4)
	near("damage", blow.Damage, (5*3.5+7+2*9)/20)
	// He blocks on 12, with a roll no higher than hers.
	near("past a block", d.OddsOfFirstBlow(ann, "normal", duel.Declaration{}, "block").Lands, (18.0+17+16+15+14+13+12+11)/400)
	// His trap needs 16, and 11 to 15 of her faces fail to resist it.
	near("past a trap", d.OddsOfFirstBlow(ann, "normal", duel.Declaration{}, "counter-trap").Lands, 0.4*(1-(15.0+14+13+12+11)/400))
	near("past a parry, which is 3 better", d.OddsOfFirstBlow(ann, "normal", duel.Declaration{}, "parry").Lands, 0.25)
	near("a sap's knockout, at 5% a point", d.OddsOfFirstBlow(ann, "sap", duel.Declaration{}, "none").Outright, 0.2*3.5*0.05)
	near("at the bare head", d.OddsOfFirstBlow(ann, "normal", duel.Declaration{Called: "head"}, "none").Lands, 0.45)

	// A knockdown forks each way of the blow, and must leave its damage as it was.
	d = newDuel(t).arm(ann, "long sword", "")
	d.Setup.NoKnockdowns = false
	near("damage with a knockdown die", d.begin().OddsOfFirstBlow(ann, "normal", duel.Declaration{}, "none").Damage, (5*4.5+3*9)/20)
}

func TestNeitherSideCanBetterTheEquilibrium(t *testing.T) {
	for seed := range uint64(30) {
		d := randomDuel(t, seed)
		s := d.begin().Solution()
		// The two best replies would add up to nothing at an exact equilibrium.
		gap := 0.0
		for side := range 2 {
			gap += s.BestWorth(side, new(s.RepliesTo(side, &s.Equilibrium[1-side])))
		}
		within(t, fmt.Sprint("the gap with seed ", seed), gap/s.RoundWorth, -1e-9, 0.03)
	}
}

func TestATemperamentIsALeanThatCanBeRead(t *testing.T) {
	hurt := func(temperament string) *testDuel {
		d := newDuel(t).against(temperament)
		d.Fighter(ann).HP, d.Fighter(bo).HP = 15, 20
		return d
	}
	bold, wary, erratic := hurt("bold"), hurt("wary"), hurt("erratic")
	within(t, "a bold duelist's advances, less the retreats", bold.moves(1)-bold.moves(-1), 0.15, 0.5)
	within(t, "a wary duelist's retreats, less the advances", wary.moves(-1)-wary.moves(1), 0.15, 0.5)
	within(t, "a wary duelist's guards", wary.howOften(guards), 2*bold.howOften(guards), 0.2)
	stunts := func(_ duel.Plot, c duel.Declaration) bool { return c.Stunt != "" }
	within(t, "a bold duelist's stunts", bold.howOften(stunts), 0.005, 0.1)
	within(t, "an erratic duelist's stunts", erratic.howOften(stunts), 0.05, 0.25)
}

func TestHouseRulesStillWeighATemperament(t *testing.T) {
	ruled := func(keys string) *testDuel {
		return newDuel(t).withHouseRules("[[dueling.temperaments]]\nid = 'bold'\n" + keys).against("bold")
	}
	must.Equal(t, "retreats, with no other weight", ruled("moves = [0, 0, 1]").moves(-1), 1)
	parries := func(p duel.Plot, _ duel.Declaration) bool { return p.Defence == d20.Parry }
	must.Equal(t, "parries, with no other weight", ruled("defences = [0, 0, 0, 0, 0, 1]").howOften(parries), 1)
	within(t, "advances, with the whole lean", ruled("moves = [8, 1, 1]\nlean = 100").moves(1), 0.77, 0.83)
	studious := ruled("studies = true").repeat(6, leapBack.plot)
	must.Equal(t, "strikes at a habit", studious.howOften(func(p duel.Plot, _ duel.Declaration) bool { return p.Guess == "Leap Back" }), 1)
}

func TestMustersPlotsFollowTheMatchup(t *testing.T) {
	attacks := func(attack string) func(duel.Plot, duel.Declaration) bool {
		return func(p duel.Plot, _ duel.Declaration) bool { return p.Attack == attack }
	}
	d := newDuel(t).arm(bo, "dagger", "").arm(ann, "long sword", "")
	d.sheet(ann).HP = 8
	within(t, "close attacks with the smaller weapon", d.against("bold").howOften(attacks("close")), 0.3, 1)

	d = newDuel(t).arm(bo, "long sword", "")
	d.Setup.Sides[bo].Temperament = "bold"
	d.sheet(ann).Armour = "Plate mail"
	d.sheet(ann).HP = 15
	atTheHead := func(_ duel.Plot, c duel.Declaration) bool { return c.Called == "head" }
	within(t, "shots at a bare head over plate", d.begin().howOften(atTheHead), 0.9, 1)
	within(t, "saps while ahead", d.howOften(attacks("sap")), 0, 0.02)
	d.Fighter(ann).HP, d.Fighter(bo).HP = 40, 14
	within(t, "saps while far behind", d.howOften(attacks("sap")), 0.8, 1)

	d = newDuel(t)
	d.Setup.Terms = d20.ToDisarming
	disarms := func(p duel.Plot, _ duel.Declaration) bool {
		return p.Attack == d20.Disarm || p.Defence == d20.CounterDisarm
	}
	within(t, "disarms in a duel to disarming", d.against("bold").howOften(disarms), 0.8, 1)

	d = newDuel(t).withHouseRules("[dueling]\nsap_helmed = 0\nsap_chance = 20\nsap_most = 100")
	must.Equal(t, "saps before the foe has tried one", d.against("bold").howOften(attacks("sap")), 0)
	d.Duel = d.afterASap()
	within(t, "saps that a house rule makes deadly", d.howOften(attacks("sap")), 0.8, 1)
}

func TestOnlyACunningDuelistPunishesHabits(t *testing.T) {
	strikesAt := func(square string) func(duel.Plot, duel.Declaration) bool {
		return func(p duel.Plot, _ duel.Declaration) bool { return p.Guess == square }
	}
	cycle := []duel.Plot{leapBack.plot, tumble.plot, {Position: "Roll Left", Guess: "Duck"}}
	must.Equal(t, "after a cycle", newDuel(t).against("cunning").repeat(10, cycle...).howOften(strikesAt("Tumble Forward")), 1)
	within(t, "a bold duelist", newDuel(t).against("bold").repeat(10, cycle...).howOften(strikesAt("Tumble Forward")), 0, 0.1)
	within(t, "after one repeat", newDuel(t).against("cunning").repeat(2, tumble.plot).howOften(strikesAt("Tumble Forward")), 0.05, 0.25)

	// Ann always swings wildly at Dodge Left.
	d := newDuel(t).against("cunning").repeat(8, duel.Plot{Position: "Dodge Right", Guess: "Dodge Left", Attack: "wild"})
	dodgesLeft := func(p duel.Plot, _ duel.Declaration) bool { return p.Position == "Dodge Left" }
	within(t, "moves to where she strikes", d.howOften(dodgesLeft), 0, 0.02)
	ripostesIfItCan := func(p duel.Plot, c duel.Declaration) bool {
		return p.Attack == "riposte" || c.Stunt != "" || d.AttackRefusal(bo, p.Position, "riposte") != nil
	}
	within(t, "ripostes", d.howOften(ripostesIfItCan), 0.9, 1)
	d.succeed(d.SetPlot(ann, plain))
	d.reply("").logged("Bo has noticed that Ann moves to Dodge Right again and again.")
}

func TestMusterMakesTheMostOfAReading(t *testing.T) {
	read := func(d *testDuel, annPlot, boPlot duel.Plot) *testDuel {
		d.Fighter(bo).Dueling = newDuel(t).withReading().Fighter(bo).Dueling
		d.succeed(d.SetPlot(bo, boPlot))
		d.succeed(d.SetPlot(ann, annPlot))
		return d.reply("reading=5")
	}
	d := read(newDuel(t).against("bold"), duel.Plot{Position: "Press", Guess: "Duck"}, duel.Plot{Position: "Duck", Guess: "Stand Fast"})
	d.logged("normal attack at Press (+2 to hit)").logged("Bo had read the foe's position, and moved the guess from Stand Fast.")
	slide := duel.Plot{Position: "Slide Left", Guess: "Duck"}
	d = read(newDuel(t).against("bold"), slide, duel.Plot{Position: "Roll Left", Guess: "Slide Left"})
	d.logged("outside attack at Slide Left (+3 to hit)")
}

// withReading begins the duel with both able to read.
func (d *testDuel) withReading() *testDuel {
	d.reads = true
	return d.begin()
}

func TestWhatMusterDeclaredGivesWayToTheGM(t *testing.T) {
	callingTheHead := func() *testDuel {
		d := newDuel(t).arm(bo, "long sword", "")
		d.sheet(ann).Armour = "Plate mail"
		d.sheet(ann).HP = 15
		d.Setup.Sides[bo].Temperament = "bold"
		must.Equal(t, "Muster's shot", d.begin().Fighter(bo).Declared.Called, "head")
		return d
	}
	d := callingTheHead()
	d.succeed(d.SetPlot(bo, plain))
	must.Equal(t, "after the GM's plot", d.Fighter(bo).Declared, duel.Declaration{})

	d = callingTheHead()
	d.succeed(d.Declare(bo, func(c *duel.Declaration) { c.Bonus = 1 }))
	must.Equal(t, "after a modifier", d.Fighter(bo).Declared, duel.Declaration{Called: "head", Bonus: 1})
	d.succeed(d.Declare(bo, func(c *duel.Declaration) { c.Stunt = d20.Sand }))
	d.succeed(d.SetPlot(bo, plain))
	must.Equal(t, "after the GM's stunt and plot", d.Fighter(bo).Declared, duel.Declaration{Stunt: d20.Sand, Bonus: 1})
}

func TestMustersChoicesTakeNoScriptedFace(t *testing.T) {
	d := newDuel(t).against("cunning")
	script := &ask.Script{Faces: strings.Fields("1 9")}
	var asked []string
	script.OnFace = func(q ask.Question) { asked = append(asked, q.Title()) }
	d.succeed(d.PlayRound(nil))
	d.succeed(d.Proceed(ask.Source{Dice: &d.dice, Script: script}))
	must.Equal(t, "questions", asked, []string{"Ann: initiative", "Bo: initiative"})
}

// playRounds has Muster play some rounds for both, calling a function before each.
func playRounds(t *testing.T, d *duel.Duel, seed uint64, before func()) {
	g := dice.Seeded(seed)
	for d.Fighting() && d.State.Round <= 8 {
		before()
		must.Succeed(t, d.PlayRound(nil))
		must.Succeed(t, d.Proceed(ask.Source{Dice: &g}))
	}
}

func TestARestartChangesNoneOfMustersChoices(t *testing.T) {
	t.Parallel()
	for seed := range uint64(12) {
		d := randomDuel(t, seed)
		d.sheet(ann).SetMaxHP(40)
		d.sheet(bo).SetMaxHP(40)
		d.withReading()
		// Another playing fills the playbook first, by another road.
		playRounds(t, d.Clone(), seed+100, func() {})
		remembering, forgetting := d.Clone(), d.Clone()
		playRounds(t, remembering, seed, func() {})
		playRounds(t, forgetting, seed, forgetting.ForgetMatchups)
		must.Equal(t, fmt.Sprint("seed ", seed), forgetting.State, remembering.State)
	}
}

func TestPlayingsShareASolvedMatchup(t *testing.T) {
	start := newDuel(t).against("cunning")
	start.Fighter(ann).Temperament = "wary"
	var playings sync.WaitGroup
	for seed := range uint64(8) {
		playings.Go(func() { playRounds(t, start.WithoutSecretPlots(), seed, func() {}) })
	}
	playings.Wait()
	matchups, plans := start.MatchupsSolved()
	must.Hold(t, fmt.Sprintf("%d matchups and %d plans serve 64 rounds", matchups, plans), matchups <= 4 && plans >= 2 && plans <= 20)

	d, g := newDuel(t).against("cunning").repeat(12, leapBack.plot, tumble.plot), dice.Seeded(1)
	must.Equal(t, "allocations of a choice", testing.AllocsPerRun(100, func() { d.ChoosePlot(bo, &g) }), 0)
}

func TestNoHouseRuleLeavesMusterWithoutAPlot(t *testing.T) {
	for _, text := range []string{
		"[dueling]\nguess = 0\nguess_step = 0", "[dueling]\nguess_step = 50\ncalled_shot = 50", "[dueling]\nyield_at = 1",
		"[[dueling.temperaments]]\nid = 'bold'\nmoves = [0, 0, 0]\ndefences = [0, 0, 0, 0, 0, 0]",
	} {
		d := newDuel(t).withHouseRules(text)
		d.sheet(ann).Arms.Natures = []rules.Nature{rules.NeedsMagic}
		s := d.against("bold").Solution()
		total := 0.0
		for _, share := range s.Played[bo].Stances {
			total += share.Chance
		}
		must.Hold(t, text+": the chances add up", math.Abs(total-1) < 1e-9)
		playRounds(t, d.Duel, 1, func() {})
	}
}

func TestAMasterAdvisesWithoutPeeking(t *testing.T) {
	d := newDuel(t).against("wary")
	advice := must.Have(d.Advise(ann))
	must.Contain(t, strings.Join(advice.Reasons, " "), "A master moves at random among", "Bo is wary", "the first attack lands")
	d.succeed(d.SetPlot(bo, attacking("Jump", "smash")))
	d.succeed(d.Declare(bo, func(c *duel.Declaration) { c.Called = "legs" }))
	must.Equal(t, "advice once the foe has another plot", must.Have(d.Advise(ann)), advice)
	d.succeed(d.Declare(ann, func(c *duel.Declaration) { c.TakeAdvice(advice) }))
	d.succeed(d.SetPlot(ann, advice.Plot))
	_, err := d.Advise(ann)
	must.Fail(t, err, combat.ErrWrongStage)

	advice = must.Have(newDuel(t).against("bold").repeat(8, leapBack.plot, tumble.plot).Advise(bo))
	must.Equal(t, "the guess", advice.Plot.Guess, "Leap Back")
	must.Contain(t, strings.Join(advice.Reasons, " "), "Ann moves to the same square every 2 rounds, and Leap Back is due")
}

func TestAMasterAdvisesAReader(t *testing.T) {
	d := newDuel(t).withReading().plot(plain, attacking("Jump", "smash")).answer("reading=8 9")
	must.Equal(t, "the question", must.Have(d.Advise(ann)).Question, duel.AskPosition)
	_, err := d.Advise(bo)
	must.Fail(t, err, combat.ErrWrongStage)
	d.succeed(d.AskAboutPlot(duel.AskAttack))
	d.Fighter(bo).HP = 12
	must.Equal(t, "the change", must.Have(d.Advise(ann)).Summary, "Change the attack to riposte.")
}
