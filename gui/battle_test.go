package gui_test

import (
	"fmt"
	"testing"

	"muster/domain/ask"
	"muster/domain/ask/asktest"
	"muster/domain/battle"
	"muster/domain/must"
	"muster/persistence/campaignfile"
)

// planned is the battle "Ford" set up: the Wardens and both PCs attack the Horde.
func planned(t *testing.T, file *campaignfile.File) {
	armies(t, file)
	planFord(t, file)
}

// planFord has the first army and the party attack the second army.
func planFord(t *testing.T, file *campaignfile.File) {
	id := must.Have(file.AddBattle("Ford"))
	for _, s := range battle.Sides() {
		must.Succeed(t, file.ChooseArmy(id, s, file.Campaign().Armies.All()[s].ID))
	}
	must.Succeed(t, file.EnterParty(id, battle.Attacker))
}

// underway is Ford as written before its first turn, with no time lost in preparation.
func underway(t *testing.T, file *campaignfile.File) {
	planned(t, file)
	must.Succeed(t, file.SetBattleScale(ford(file).ID, 1))
	must.Succeed(t, file.SetDiceMode(ask.AllThrown))
	must.Succeed(t, file.BeginBattle(ford(file).ID))
	must.Succeed(t, file.AnswerBattle(ford(file).ID, asktest.Reply(t, ford(file).Pending.Open[0], "preparation=1")))
	must.Succeed(t, file.SetDiceMode(ask.MusterRolls))
}

// fought is Ford after one turn, won by the Wardens, with its aftermath previewed.
func fought(t *testing.T, file *campaignfile.File) {
	underway(t, file)
	id := ford(file).ID
	must.Succeed(t, file.PlayTurn(id))
	must.Succeed(t, file.OverruleSide(id, battle.Defender, 0, false, ""))
	must.Succeed(t, file.ConcludeBattle(id))
}

func ford(file *campaignfile.File) *battle.Battle { return file.Campaign().Battles.All()[0] }

func (r *robot) battle() *battle.Battle { return ford(r.file()) }

func (r *robot) useRealDice() { r.pick(ask.MusterRolls.Label(), ask.AllThrown.Label()) }

func (r *robot) letMusterRoll() { r.pick(ask.AllThrown.Label(), ask.MusterRolls.Label()) }

// challenge has Brannoc challenge whoever is proposed, with real dice from then on.
func (r *robot) challenge() {
	r.Helper()
	r.useRealDice()
	r.after("Brannoc").tap("Challenge")
	r.tap("Challenge")
}

func TestANewGMFightsTwoDaysAndPrintsTheSummary(t *testing.T) {
	r := firstRun(t)
	r.tap("New campaign…")
	r.write("Marches\n")
	must.Succeed(t, r.file().Seed(1))
	r.tap("New character")
	r.write("Edda\n")
	r.fill("Full hp", "400\n")
	r.tap("Armies", "New army")
	r.write("Wardens\n600 spearmen\n")
	r.after("And their enemy?").tap("New army")
	r.write("Horde\n700 orcs\n")
	r.tap("Battle")
	r.nextStep()
	r.write("Ford\n")
	r.sees("Attacker | Wardens", "Defender | Horde", "Undo: Set up Ford")
	r.pick("Wardens", "Horde")
	r.sees("Attacker | Horde", "Defender | Wardens")
	r.pick("Horde", "Wardens")
	r.tap("Add the party", "Scouted +1", "As written", "Give them the kit of their class")
	must.Equal(t, "Edda's armour", r.character("Edda").Armour, "Chain mail")
	r.seesNo("bare-handed")
	r.useRealDice()
	r.tap("Begin the battle")
	r.throw("preparation=1")
	r.write("\n")
	r.throw("battle roll=63 41")
	r.tap("Muster does the rest")
	r.sees("Wardens | 590 AP", "Horde | 678 AP", "Dice: 63*, 41*")

	r.write("\n")
	r.throw("battle roll=10 90")
	r.tap("Muster does the rest", "Undo: Play turn 2")
	r.sees("Wardens | 590 AP", "Next: play turn 2")

	r.nextStep()
	r.throw("battle roll=50 40")
	r = r.restart()
	r.sees("Play turn 2", "50 against 38", "Edda | Battle result")
	r.tap("Muster does the rest", "Let Muster play to the day's end", "Fight on: day 2…")
	r.write("40 militia, 60 AP\n")
	r.sees("Day 2, turn 1", "of 661 AP")
	r.after("Horde").tap("Retreat")
	r.tap("Let Muster play to the day's end", "Go to the aftermath", "Muster does the rest")
	const verdict = "Wardens drove Horde from the field in turn 1 of day 2."
	r.sees(verdict, "Edda | Attacker, ")

	b := r.battle()
	award := b.Award(&b.State.Heroes[0])
	orcs := b.Casualties(battle.Defender).Troops[0]
	must.Equal(t, "XP before the aftermath is applied", r.character("Edda").XP, 0)
	r.tap("Apply, and advance 1 day", "Print the GM's summary", "Save Markdown", "Close", "Armies")
	must.Equal(t, "XP", r.character("Edda").XP, award.XP.Total())
	r.sees(fmt.Sprintf("| 700 | %d |", orcs.Fit()))
	must.Contain(t, read(inFolder("Ford.md")), verdict)
}

func TestTheWindowAndTheDeskFightTheSameBattle(t *testing.T) {
	r := play(t, planned)
	r.tap("Begin the battle")
	r.after("Brannoc").tap("Heroic")
	r.after("Horde").tap("Desperate")
	r.tap("Rally", "Modifier")
	r.write("+5 high ground\n")
	r.nextStep()
	r.nextStep()

	twin := newCampaign(t, "Twin")
	planned(t, twin)
	id := ford(twin).ID
	factor := must.Have(battle.ReadModifier("+5 high ground"))
	must.Succeed(t, twin.BeginBattle(id))
	must.Succeed(t, twin.TakeStance(id, r.character("Brannoc").ID, battle.Heroic))
	must.Succeed(t, twin.EditBattleOrders(id, battle.Defender, func(o *battle.Orders) { o.Order = battle.Desperate }))
	must.Succeed(t, twin.EditBattleOrders(id, battle.Attacker, func(o *battle.Orders) {
		o.NoRally = true
		o.Modifiers = []battle.Modifier{{Term: factor}}
	}))
	must.Succeed(t, twin.PlayTurn(id))
	must.Succeed(t, twin.PlayTurn(id))
	reopened := must.Have(campaignfile.Open(twin.Path))
	want := ford(reopened)
	must.Succeed(t, reopened.Close())
	must.Equal(t, "the battle", r.battle().State, want.State)
	for _, s := range battle.Sides() {
		r.sees(fmt.Sprintf("%s | %d AP", want.ArmyName(s), want.State.Sides[s].AP))
	}
	r.after("Brannoc").sees(want.Hero(r.character("Brannoc").ID).Health())
}

func TestSetUpTakesTheAdvisedScaleWithAsWrittenAClickAway(t *testing.T) {
	r := play(t, planned)
	r.sees("Advised: 8 | Ends in 1.", "As written | Ends in 6.", "Scale multiplies losses", "To the end: attacker ")
	r.refused("not 0", func() { r.fill("Scale", "0\n") })
	r.fill("Scale", "3\n")
	must.Equal(t, "the GM's own scale", r.battle().Plan.Scale, 3)
	r.tap("As written")
	r.sees("nightfall >99%")
	r.tap("Advised: 8", "Begin the battle")
	must.Equal(t, "the scale", r.battle().Plan.Scale, 8)
}

func TestTheScaleIsChangedAtDawn(t *testing.T) {
	r := play(t, underway)
	r.tap("Let Muster play to the day's end", "Fight on: day 2…")
	r.sees("As written | Ends in ")
	advised := r.battle().Course()
	advised.PassNight()
	scale := advised.AdvisedScale().Total()
	r.tap(fmt.Sprintf("Advised: %d", scale), "Begin day 2")
	must.Hold(t, "the advised scale is in force", scale > 1 && r.battle().Plan.Scale == scale)
}

func TestAFightComesBeforeTheNextTurnUnlessItIsPutOffOrWaived(t *testing.T) {
	r := play(t, underway)
	r.challenge()
	r.throw("challenge accepted=1")
	r.throw("level of the foe=1")
	r.sees("Next: fight it…")
	r.letMusterRoll()
	r.seesNo("Next: play turn")
	r.tap("Later")
	r.sees("Next: play turn 1", "left for later")
	r.tap("Waive")
	r.sees("never came to blows")
	r.undo()
	r.undo()
	r.nextStep()
	must.Equal(t, "turns played and fights waiting", [2]int{r.battle().State.Turn, len(r.battle().WaitingFights())}, [2]int{0, 0})
}

func TestTheGMChoosesTheFateOfAnNPCWhomThePartyHolds(t *testing.T) {
	r := play(t, fought)
	r.tap("Left behind")
	r.pick("As rolled", "Ransom")
	r.sees("Captured and held for ransom at 9,000 gp.")
}

func TestAnImpossibleDieIsRefusedAndCanBeTypedOver(t *testing.T) {
	r := play(t, underway)
	r.useRealDice()
	r.nextStep()
	r.refused("a d100 shows 1 to 100, not 101", func() { r.throw("battle roll=101") })
	r.throw("battle roll=00 08")
	r.sees("100 against 8")
}

func TestDiceTypedButNotEnteredOutlastARestart(t *testing.T) {
	r := play(t, underway)
	r.useRealDice()
	r.nextStep()
	r.write("63")
	r = r.restart()
	r.throw("battle roll=41")
	r.sees("63 against 41")
}

func TestAChallengeIsMadeAndItsOutcomeRecorded(t *testing.T) {
	r := play(t, underway)
	r.useRealDice()
	r.after("Brannoc").tap("Challenge")
	r.pick("Whom does Brannoc challenge?", "Ugrash (Fighter 9, leader)")
	r.tap("Challenge")
	r.throw("challenge accepted=1")
	r.tap("Outcome…")
	r.refused("is not a whole number", func() { r.write("lots\n") })
	r.fill("Damage taken", "7\n")
	r.sees("393/400 hp", "Name a successor")
	r.write("\n")
	r.sees("Defender, with no leader")
	r.seesNo("Outcome…")
}

func TestARefusalIsOverruledAndMusterPlaysEveryWaitingFight(t *testing.T) {
	r := play(t, underway)
	r.challenge()
	r.throw("challenge accepted=73")
	r.sees("The challenge is refused: 73, where 50 or under accepts.")
	r.after("Brannoc: try to force the fight?").tap("Overrule")
	r.throw("level of the foe=1")
	r.sees("who accepts, by the GM's ruling")
	r.tap("Let Muster play out 1 fight")
	must.Equal(t, "fights waiting", len(r.battle().WaitingFights()), 0)
	r.tap("Undo: Play out the fights")
	r.sees("Fight…")
}

func TestTheAftermathWarnsOfAPCsDeathBeforeItIsApplied(t *testing.T) {
	r := play(t, func(t *testing.T, file *campaignfile.File) {
		fought(t, file)
		c := must.Have(file.Campaign().CharacterNames().Find("Brannoc"))
		killed := battle.HeroRuling{Condition: battle.Killed, Stance: battle.Normal}
		must.Succeed(t, file.OverruleHero(ford(file).ID, c.ID, killed, ""))
	})
	r.sees("This leaves Brannoc dead")
	r.tap("Apply to roster and armies")
	r.seesNo("This leaves")
}

func TestThreeCautiousTurnsLetACharacterRetire(t *testing.T) {
	r := play(t, underway)
	r.after("Brannoc").tap("Cautious")
	for range 3 {
		r.seesNo("Retire")
		r.nextStep()
	}
	r.refused("normal comes before", func() { r.after("Brannoc").tap("Heroic") })
	r.tap("Retire")
	r.after("Brannoc").sees("In support")
}

func TestAnOutnumberedNPCProposesAnOrder(t *testing.T) {
	r := play(t, underway)
	r.tap("Overrule", "The defender's AP and morale…")
	r.write("100\n")
	r.sees("Outnumbered 5 to 1")
	r.useRealDice()
	r.nextStep()
	r.throw("hopeless odds=75")
	r.sees("means to retreat", "which order? | Retreat")
	r.pick("Retreat", "Desperate")
	r.tap("Continue")
	r.sees("Horde | Battle roll, +3")
}

func TestTheLogsWorkingIsAClickAway(t *testing.T) {
	r := play(t, underway)
	r.nextStep()
	r.sees(" AP, leaving ")
	r.seesNo(" gap")
	r.tap("The working")
	r.sees(" gap")
}

func TestTheGMWritesPassagesOfThePlayersStory(t *testing.T) {
	r := play(t, underway)
	r.tap("More", "Add to the players' story…")
	r.fill("Afterwards", "The crows came.")
	r.tap("Keep", "More", "Add to the players' story…")
	r.sees("The crows came.")
}

func TestEveryOverruleReachesTheLog(t *testing.T) {
	r := play(t, underway)
	r.nextStep()
	r.tap("Overrule", "The last turn's dice…")
	r.refused("No die has been changed", func() { r.write("\n") })
	r.write("99\t1\n")
	r.sees("Turn 1. Wardens had the upper hand.", "Set aside: Turn 1.")

	r.tap("Overrule", "The attacker's AP and morale…")
	r.write("300\t\ta landslide\n")
	r.sees("Wardens | 300 AP", "Note: a landslide")

	r.tap("Overrule", "The attacker's leader…", "Edda")
	r.seesNo("Ugrash")
	r.tap("Brannoc", "Overrule")
	r.sees("Attacker, under Brannoc")

	r.tap("Overrule", "Brannoc…", "Killed", "Overrule")
	r.sees("who takes command? | Edda")
	r.seesNo("leads the attacker")
	r.nextStep()
	r.sees("Attacker, under Edda", "leads the attacker")

	r.tap("Overrule", "The outcome…", "The fighting goes on", "Night falls", "Overrule")
	r.tap("Parley, or withdraw by night", "The two sides parley")
	r.sees("came to terms")
}

func TestTheAftermathIsEditedAndThenAppliedOnce(t *testing.T) {
	r := play(t, fought)
	r.sees("Edda | Attacker's leader, ")
	xp := r.character("Brannoc").XP
	r.refused("from 0 to 600", func() { r.fill("spearmen", "9999\n") })
	r.fill("spearmen", "50\t20\n")
	r.tap("Their wounded are captured")
	r.after("Brannoc").tap("Adjust XP")
	r.write("5000\theld the ford\n")
	b := r.battle()
	award := b.Award(b.Hero(r.character("Brannoc").ID)).XP.Total()
	must.Hold(t, "the award has the GM's XP", award >= 5000)
	must.Hold(t, "some orcs are captured", b.Casualties(battle.Defender).Troops[0].Captured > 0)
	r.nextStep()
	r.seesNo("Adjust XP")
	r.nextStep()
	r.tap("Close", "Armies")
	r.sees("spearmen | light armour | 600 | 530")
	must.Equal(t, "XP", r.character("Brannoc").XP, xp+award)
}

func TestTheListReopensRenamesAndDeletesBattles(t *testing.T) {
	r := play(t, underway)
	r.tap("More", "Rename…")
	r.write("Bridge\n")
	r.tap("Battles")
	r.sees("Bridge | Wardens | Horde")
	r.tap("Bridge", "More", "Delete")
	r.sees("No battles yet")
	r.undo()
	r.sees("Next: play turn 1")
}

func TestDiceAreNotChangedOnceAnotherProgramHasPlayedOn(t *testing.T) {
	r := play(t, underway)
	r.nextStep()
	r.tap("Overrule", "The last turn's dice…")
	must.Succeed(t, r.file().PlayTurn(r.battle().ID))
	played := r.battle().State
	r.write("99\t1\n")
	r.sees("no longer the last dice")
	must.Equal(t, "the battle", r.battle().State, played)
}

func TestPlayingToTheDaysEndStopsForAPCInDangerAndThenPlaysOn(t *testing.T) {
	r := play(t, func(t *testing.T, file *campaignfile.File) {
		underway(t, file)
		for _, h := range ford(file).State.Heroes {
			if h.Player {
				justOverHalf := battle.HeroRuling{HP: h.MaxHP/2 + 1, Condition: battle.Present, Stance: battle.Normal}
				must.Succeed(t, file.OverruleHero(ford(file).ID, h.ID, justOverHalf, ""))
			}
		}
	})
	r.tap("Let Muster play to the day's end")
	r.sees("Muster has stopped: ", " is down to ")
	must.Equal(t, "the day", r.battle().State.Outcome, battle.Ongoing)
	stoppedAt := r.battle().State.Turn
	r.tap("Let Muster play to the day's end")
	must.Hold(t, "the same button plays on", r.battle().State.Turn > stoppedAt)
}

func TestABadlyHurtPCIsWarnedOfUntilTheyTakeCare(t *testing.T) {
	r := play(t, func(t *testing.T, file *campaignfile.File) {
		underway(t, file)
		brannoc := must.Have(file.Campaign().CharacterNames().Find("Brannoc")).ID
		hurt := battle.HeroRuling{HP: 3, Condition: battle.Present, Stance: battle.Normal}
		must.Succeed(t, file.OverruleHero(ford(file).ID, brannoc, hurt, ""))
	})
	r.sees("Badly hurt: Brannoc.")
	r.fits()
	r.after("Brannoc").tap("Cautious")
	r.seesNo("Badly hurt")
}

func TestTheNightsAdviceCountsTheReinforcementsAsTheyAreTyped(t *testing.T) {
	r := play(t, func(t *testing.T, file *campaignfile.File) {
		underway(t, file)
		must.Succeed(t, file.OverruleOutcome(ford(file).ID, battle.Nightfall, ""))
	})
	r.nextStep()
	r.sees("Advised: 8")
	r.write("75 militia")
	r.tap("Advised: 9")
	r.nextStep()
	r.sees("Day 2, turn 1", "Scale 9")
}
