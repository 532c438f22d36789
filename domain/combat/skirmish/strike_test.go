package skirmish

import (
	"fmt"
	"math"
	"testing"

	"muster/domain/dice"
	"muster/domain/must"
	"muster/domain/saga"
	"muster/domain/saga/sagatest"
)

const (
	ignatio = "sword 1/12/11/7; Soak 11; Brawl=6; Leadership=2"
	soldier = sagatest.Soldier
)

func TestThePublishedDuel(t *testing.T) {
	f := newField(t).add(0, "Ignatio: "+ignatio).add(1, "Wolf: bite 18/11/9/8; Soak 6; Size -1").begin("initiative=2 6")
	f.ladder("Wolf 6 +18, Ignatio 2 +1")
	f.do("Wolf attack", "attack=5, defense=6", "= 16", "= 17", "a miss")
	f.do("Ignatio attack", "attack=0, defense=0, attack=4, defense=1", "= 12", "= 9", "leaves 4")
	f.is("Wolf", "1 Light Wound (-1)")
	f.do("Wolf attack", "attack=6, defense=7", "= 16", "= 18", "a miss")
	f.do("Ignatio attack", "attack=6, defense=2", "= 18", "= 10", "leaves 9")
	f.is("Wolf", "1 Heavy Wound, 1 Light Wound (-6)")
}

func TestRangeExertionAndBruisingChangeTheScores(t *testing.T) {
	f := pair(t, "A: "+sagatest.Hunter, "B: "+soldier)
	for paces, want := range map[string]string{"15": "9 Evasion 6", "16": "6 Evasion 6", "45": "3 Evasion 6"} {
		f.scores("A shoot figure="+paces, want)
	}
	f.scores("A shoot exert", "13 Evasion 6")
	f.scores("B attack", "12 Defense 2")
	f.scores("B attack bruise", "9 Defense 2")
	f.do("A shoot exert", "attack=2, evasion=1 9", "A is now Winded")
	f.do("B brace", "")
	f.scores("A attack", "2 Defense 17")
	f.refuses("B attack exert", "cannot exert again")
	f.do("B attack bruise", "attack=2, defense=2", "A takes 1 Heavy Bruise")
	f.pass("A")
	f.scores("A attack", "-3 Defense 11")
	f = pair(t, "A: Str 1; staff", "B: Qik 0", "saga-blunt", "on")
	f.scores("A attack bruise", "3 Defense 0")
}

func TestTheBestAllowedDefenceIsUsed(t *testing.T) {
	f := pair(t, "A: Qik 0", "B: "+soldier)
	b := f.fighter("B")
	b.Weapon = "fist"
	f.scores("A attack", "0 Defense 11")
	b.Shield = ""
	f.scores("A attack", "0 Defense 7")
	f.situate("B", Situation{DefenceLimit: OnlyEvasion, Modifier: -3})
	f.scores("A attack", "0 Evasion 0")
	f.situate("B", Situation{Diceless: true})
	f.do("A attack", "attack=9", "6 diceless + 2 Qik", "= 13")
	b = f.fighter("B")
	b.Bound = true
	f.scores("A attack", "0 Defense -10")
	f.refuses("B attack", "B is helpless")
	f = pair(t, "A*: Qik 0", "B: Qik 0")
	must.Fail(t, f.SetPosition(1, Situation{Diceless: true}), ErrNotAllowed)
}

func TestCoverSightAndGroundChangeTheScores(t *testing.T) {
	f := pair(t, "A: Str 3; long bow; long spear; Bows=1; Great=1", "B: Brawl=1")
	f.situate("B", Situation{Cover: 2, Concealment: 1})
	f.scores("A shoot", "5 Evasion 7")
	f.situate("B", Situation{Cover: 1, Concealment: 3, High: true})
	f.scores("A shoot", "5 Evasion 11")
	f.situate("B", Situation{})
	must.Succeed(t, f.SetLightAndWeather(Field{Sight: "Moonlight"}))
	for paces, want := range map[string]string{"20": "5 Evasion 7", "21": "5 Evasion 10", "50": "2 Evasion 10"} {
		f.scores("A shoot figure="+paces, want)
	}
	f.refuses("A shoot figure=101", "nothing can be seen")
	f.do("A shoot figure=21 peer", "perception=9, attack=2, evasion=2", "+ 6 concealment")
	must.Succeed(t, f.SetLightAndWeather(Field{BotchDice: 1}))
	f.pass("B")
	f.do("A draw with=long_spear", "")
	f.situate("A", Situation{High: true, Cramped: 2, Hidden: true, Concealment: 2, Difficult: true, Hazard: 2})
	f.fighter("B").Posture = prone
	f.scores("A attack", "12 Defense 1")
	f.do("A attack", "attack=0, defense=1, attack=2 2 2 2 2, defense=9", "a miss")
	must.Hold(t, "an attack ends hiding", !f.party("A").Situation.Hidden)
}

func TestOnlySoManyCanReachOneFoe(t *testing.T) {
	f := newField(t).add(0, "A: Qik 0", "B: Qik 0", "C: Qik 0").add(1, "D: Qik 0").begin("initiative=9 8 7 2")
	f.situate("D", Situation{Crowding: 2})
	f.do("A attack", "attack=2, defense=9")
	f.do("B attack", "attack=2, defense=9")
	f.refuses("C attack", "no room")
}

func TestDisengagingGetsEasierWithEachTry(t *testing.T) {
	f := pair(t, "A: Dex 9", "B: Qik 0")
	for _, bonus := range []string{"= 2", "+ 3 earlier tries"} {
		f.do("A attack", "attack=2, defense=1 9")
		f.do("B move", "attack=2, defense=2", bonus, "B fails to disengage")
	}
	f.do("A attack", "attack=2, defense=1 9")
	f.do("B move", "attack=2, defense=5", "+ 6 earlier tries = 11", "B disengages")
	f.do("A move at=B", "", "now in melee with B")
	f.do("B flee", "", "takes no roll")
	f.pass("A")
	f.do("B flee", "")
	f.over("The company held the field in round 5.")
}

func TestRecklessnessGivesAwayAFreeAttack(t *testing.T) {
	f := pair(t, "A: Brawl=1; knife", "B: Str 3; Qik 5; Bows=4; short bow; Soak 3")
	f.do("A attack", "attack=2, defense=9")
	f.refuses("B shoot", "unless recklessly")
	f.do("B shoot reckless", "attack=2 2, evasion=1 9",
		"B, Defense: 0 reckless", "B takes 1 Light Wound", "+ 3 short bow - 1 wounds")
	must.Hold(t, "the shooter stays engaged", f.engaged("A", "B"))
	f.pass("A")
	f.do("B move reckless", "attack=2", "B disengages")
}

func TestAChargeOnFootAddsTheAbilityAndTires(t *testing.T) {
	f := pair(t, "A: "+soldier, "B: Qik 0")
	f.scores("A charge", "18 Defense 0")
	f.situate("A", Situation{Difficult: true})
	f.scores("A charge", "12 Defense 0")
	f.do("A charge run", "attack=2, defense=1 9", "A is now Weary")
	f.pass("B")
	f.refuses("A charge", "already in melee")
}

func TestATiedAttackMayBreakAWeapon(t *testing.T) {
	f := pair(t, "A: Str 1; Single=1; shoddy axe", "B: Str 3; Single=3; club; buckler")
	f.do("A attack", "attack=5, defense=5, clash=5 1", "The weapons clash")
	f.do("B attack", "attack=2, defense=6, clash=1 9, saving=6", "saving the club: 6 die + 3 Single Weapon = 9 against 9, made")
	f.do("A attack", "attack=5, defense=5, clash=9 1, strain=buckler, saving=5", "the buckler of B is damaged")
	f.do("B attack", "attack=2, defense=6, clash=9 1, saving=7", "the axe of A breaks")
	f.do("A attack", "attack=7, defense=2", "Attack with fist", "a miss")
	sheet := sagatest.Sheet(t, f.Rules, "club; buckler")
	f.fighter("B").ApplyResults(sheet.Body(f.Rules, "", false))
	must.Equal(t, "the damage on the sheet", sheet.Gear[1].Damage, 1)
}

func TestAGraveWoundMayBeMitigatedAndLeavesLastingHarm(t *testing.T) {
	start := func(name string) *field {
		return newField(t).add(0, "A: blade 0/10/0/7").add(1, name+": Qik 1", "C: Qik -5").begin("initiative=1 2 2 9")
	}
	f := start("B*")
	f.do("A attack at=B", "attack=2, defense=2, grave=stands, harm=5, harm=Lame",
		"against 6, failed", "B gains the Flaw Lame", "B is incapacitated")
	start("B*").do("A attack at=B", "attack=2, defense=2, grave=stands, harm=6", "against 6, made")
	f = start("B*")
	f.do("A attack at=B", "attack=2, defense=2, grave=minor, harm=Qik, aging=2", "B takes 1 Heavy Wound")
	must.Equal(t, "the toll", f.Losses(f.fighter("B")), "1 Heavy Wound, 2 Aging Points")
	sheet := sagatest.Sheet(t, f.Rules, "Qik 1")
	f.fighter("B").ApplyResults(sheet.Body(f.Rules, "", false))
	must.Equal(t, "Quickness and the wounds on the sheet", [2]int{sheet.Scores[saga.Qik], len(sheet.Health.Wounds)}, [2]int{0, 1})
	start("B*").do("A attack at=B", "attack=9, defense=2, grave=major, harm=Blind", "to Heavy", "gains the Flaw Blind")
	start("B*").do("A attack at=B", "attack=9, defense=2, grave=minor, harm=Disfigured", "B is incapacitated")
	start("B*").do("A attack at=B", "attack=9, defense=2, grave=stands", "B is killed")
	start("B").do("A attack at=B", "attack=9, defense=2", "B is killed")
}

func TestPlayingOutMitigatesTheFatalWoundOfAPCAndOfNobodyElse(t *testing.T) {
	worstWound := func(victim string, seed uint64) (saga.Level, *Fighter) {
		f := newField(t, "saga-grave-wounds", "all").add(0, "A: blade 20/40/40/60").add(1, victim+": Qik 0").start()
		f.playOut((*Skirmish).PlayOut, new(dice.Seeded(seed)))
		return f.fighter("B").Health.WorstWound(), f.fighter("B")
	}
	for seed := range uint64(10) {
		worst, pc := worstWound("B*", seed)
		must.Equal(t, "a PC's wound", worst, saga.Incapacitating)
		must.Equal(t, "its price", pc.Aged, []saga.Characteristic{saga.Pre})
		worst, _ = worstWound("B", seed)
		must.Equal(t, "an NPC's wound", worst, saga.Fatal)
	}
}

func TestConfidenceTurnsAMissIntoAHit(t *testing.T) {
	f := pair(t, "A*: Confidence 2; Brawl=0", "B: Qik 0")
	f.do("A attack", "attack=2, defense=6, confidence=2", "+ 6 Confidence = 8", "B takes 1 Light Bruise")
	must.Equal(t, "the toll", f.Losses(f.fighter("A")), "2 Confidence spent")
}

func TestSoakIsRolledAgainstOtherDamage(t *testing.T) {
	f := pair(t, "A: magus; Ignem=10; Sta 1", "B: Qik 0")
	f.do("A damage figure=10 choice=Ignem", "damage=4, soak=5", "+ 2 Ignem = 8", "A takes 1 Medium Wound")
	f.do("B damage figure=30", "damage=0, soak=2, damage=0", "B is unharmed")
	f.do("B fall figure=11 choice=hard", "damage=2, soak=2",
		"5 for the height + 5 hard ground", "B takes 1 Medium Wound", "B is prone")
	f.do("B fall figure=10 choice=soft", "damage=2, soak=4", "B is unharmed")
}

func TestTheChanceToHitIsExact(t *testing.T) {
	f := pair(t, "A: Brawl=0", "B: Qik 0")
	f.situate("B", Situation{Diceless: true})
	p, _ := f.AttackOdds(f.complete("A attack"))
	// To beat 6: a 7, 8 or 9; or a 1 and then anything but a 2 or 3.
	must.Hold(t, "the chance is 38%", math.Abs(p.Hit-(0.3+0.1*0.8)) < 1e-9)
}

func TestAHelmetDullsPerception(t *testing.T) {
	f := pair(t, "A: Per 1; Str 3; Bows=1; short bow; bascinet", "B: Qik 0")
	f.do("A roll choice=Per figure=9", "per=9", "9 die + 1 Per - 2 helmet = 8 against 9, failed")
	must.Succeed(t, f.SetLightAndWeather(Field{Sight: "Fog"}))
	f.do("A shoot peer", "perception=9, attack=2, evasion=9", "- 2 helmet = 8 against 9, failed")
}

func TestTheUsualRangeStaysWithinSight(t *testing.T) {
	f := pair(t, "A: Str 3; Bows=1; long bow", "B: Qik 0")
	must.Succeed(t, f.SetLightAndWeather(Field{Sight: "Torchlight"}))
	must.Equal(t, "the proposal", fmt.Sprint(f.Proposal().Deed, " at ", f.Proposal().Figure), "shoot at 25")
}

func TestAnAttackFromHidingIsAnAmbush(t *testing.T) {
	f := newField(t).add(0, "A: Brawl=1").group(1, "B", 0, squad("B", 2, "Brawl=0")...).begin("initiative=9 2")
	must.Succeed(t, f.SetLightAndWeather(Field{Sight: "Moonlight"}))
	f.situate("A", Situation{Hidden: true})
	f.do("A attack", "attack=2, defense=9, morale=9", "+ 1 from hiding", "B, Morale: ambushed")
	f.pass("B")
	f.do("A attack", "attack=2, defense=9")
}

func TestDelayingShakesOffNoAttacker(t *testing.T) {
	f := pair(t, "A: Dex 9", "B: Qik 0")
	f.do("A attack", "attack=2, defense=1 9")
	f.do("B delay", "")
	f.do("B move", "attack=2, defense=2", "B fails to disengage")
	f.pass("A")
	f.do("B move", "", "takes no roll")
}

func TestARecklessShotCanBeTakenKneeling(t *testing.T) {
	f := pair(t, "A: Brawl=1", "B: Str 3; Bows=4; short bow; Soak 9")
	f.do("A attack", "attack=2, defense=9")
	f.do("B kneel", "")
	f.do("B shoot reckless", "attack=2 2, evasion=1 9", "B, Attack with short bow")
}

func TestAPCAtTheFrontOfADicelessGroupRolls(t *testing.T) {
	f := newField(t, "saga-morale", "off").add(0, "A: Brawl=1").group(1, "B", 0, "B1: Qik 0", "B2*: Qik 0").begin("initiative=9 2")
	f.situate("B", Situation{Diceless: true})
	f.do("B damage with=B1 figure=40", "damage=2, soak=2", "B1 is killed")
	f.do("A attack", "attack=2, defense=9", "9 die")
}

func TestAMishapDropsTheWeapon(t *testing.T) {
	f := pair(t, "A: Str 1; axe", "B: Qik 0")
	must.Succeed(t, f.Overrule(f.fighter("A").ID, FighterRuling{Disarmed: true}, "a botch"))
	f.play("")
	f.ladder("A 18 +0, B 2 +0")
	f.do("A pick-up", "", "in hand again")
}

func TestOldDamageIsNoCostOfTheSkirmish(t *testing.T) {
	f := newField(t).add(0, "A: Str 1; axe").add(1, "B: Qik 0")
	f.recruits[0].People[0].Sheet.Gear[0].Damage = 1
	f.begin("initiative=9 2")
	must.Equal(t, "the toll", f.Losses(f.fighter("A")), "unhurt")
}

func TestAnOrderDefaultsToWhatTheRulesAllow(t *testing.T) {
	f := newField(t).add(0, "A: Brawl=1").add(1, "B: Brawl=1", "C: Brawl=1; knife").begin("initiative=9 6 3")
	f.do("A attack at=B", "attack=2, defense=9")
	f.pass("B", "C")
	for order, want := range map[string]string{"A charge": "C ", "A manoeuvre": "B grapple", "A manoeuvre at=C": "C disarm"} {
		o := f.complete(order)

		must.Equal(t, order, f.Party(o.Target).Name+" "+o.Choice, want)
	}
}
