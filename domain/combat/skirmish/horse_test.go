package skirmish

import (
	"testing"

	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/saga"
	"muster/domain/saga/sagatest"
)

const rider = "A: " + sagatest.Knight + "; lance | Horse: " + sagatest.Destrier

func TestTheShockOfAChargeKnocksDownAndUnseats(t *testing.T) {
	f := pair(t, rider, "B: "+soldier)
	f.scores("A charge", "25 Defense 11")
	must.Fail(t, f.GiveOrder(f.order("A charge exert")), entity.ErrNotOneOf)
	f.do("A charge", "attack=4, defense=7, shock=9",
		"= 29", "= 18", "1 Str + 5 lance + 11 Advantage = 17", "leaves 9", "B takes 1 Medium Wound",
		"9 die + 1 Str + 5 Single Weapon + 1 specialty - 3 wounds = 13 against 20, failed", "B is prone", "Horse is now Winded")
	f.is("A", "unhurt, on Horse")
	f.refuses("A trample", "has had its action")
	pair(t, rider, "B: "+soldier).do("A charge warded", "attack=4, defense=7", "B takes 1 Medium Wound")

	f = pair(t, rider, "B: Soak 40; Ride=2 | Nag: warhorse; Size 2")
	f.fighter("Nag").Profile.Horse = &saga.Horse{BattleTrained: true, Saddle: "cantled saddle"}
	f.do("A charge", "attack=2, defense=9, shock=5, damage=2, soak=2, initiative=5",
		"+ 3 cantled saddle = 10 against 25, failed", "B falls from the saddle", "2 the horse's Size")
}

func TestAHorseAndItsGaitChangeTheScores(t *testing.T) {
	f := pair(t, rider, "B: "+sagatest.Hunter)
	f.do("A draw with=long_sword", "")
	f.scores("A attack", "17 Defense 2")
	f.scores("B attack at=A", "2 Defense 17")
	f.scores("B shoot at=A", "9 Evasion 8")
	f.do("A ride choice=gallop", "fatigue=2", "gallop, 40 paces", "Horse, Fatigue test", "Horse is Winded")
	f.scores("B shoot at=A", "9 Evasion 14")
	f.scores("B shoot at=Horse", "9 Evasion 5")
	f.turn("1 A")

	f = pair(t, "A: Str 3; Bows=2; horse bow | Horse: "+sagatest.Destrier, "B: Qik 0")
	f.do("A ride choice=canter", "")
	f.scores("A shoot", "4 Evasion 0")
	f.do("A task", "working=8", "against 9, failed")
	f.pass("B")
	f.do("A trample", "attack=2, defense=1 9", "Horse, Attack with hooves")
	pair(t, "A: Str 3; Great=2; lance", "B: Qik 0").scores("A attack", "5 Defense 0")
}

func TestRidingDownABankRisksAFall(t *testing.T) {
	f := pair(t, rider, "B: "+soldier)
	f.situate("A", Situation{High: true})
	f.scores("A charge", "26 Defense 11")
	f.scores("A charge embankment", "25 Defense 11")
	f.do("A charge embankment", "bank=0 3 3, leap=2, damage=2, soak=9, clear=0 0, damage=2, soak=9, initiative=5",
		"against 9, failed", "Horse goes down", "A falls from the saddle", "3 the horse's Size + 4 at a canter",
		"A is pinned beneath it")
	f.is("A", "unhurt, under a horse")
	f.do("B rescue", "lifting=8", "against 9, made", "A is free")
}

func TestAWoundedHorsePanicsOrFalls(t *testing.T) {
	start := func() *field { return pair(t, "B: blade 30/10/0/0", rider) }
	start().do("B attack at=Horse", "attack=2, defense=2", "Horse takes 1 Light Wound")
	f := start()
	f.do("B attack at=Horse", "attack=9, defense=2, control=0 2", "Horse takes 1 Medium Wound", "against 9, failed", "Horse panics")
	f.refuses("A attack", "has panicked")
	f.do("A bail-out", "leap=2", "still in the saddle")
	f.do("A control", "control=2", "against 9, made")
	f = start()
	f.do("B attack at=Horse", "attack=1, defense=2, attack=9, control=9, saddle=9",
		"Horse takes 1 Heavy Wound", "keeping the saddle")
	must.Fail(t, f.GiveOrder(f.order("A ride choice=canter")), entity.ErrNotOneOf)
	start().do("B attack at=Horse", "attack=1, defense=2, attack=1 7, leap=8", "Horse is incapacitated", "A leaps clear")
	pair(t, "B: Qik 0", "A: Ride=5 | Nag: horse").scores("A attack", "0 Defense 0")
	pair(t, "B: Qik 0", "A: Ride=1 | Nag: horse").do("B attack at=A", "attack=2, evasion=9, control=4",
		"not trained for battle", "against 6, failed", "Nag panics")
}

func TestLeapingAndVaultingTakeARoll(t *testing.T) {
	f := pair(t, rider, "B: Qik 0")
	f.do("A leap", "leap=8, initiative=9", "+ 2 Athletics - 3 Encumbrance = 9 against 9, made")
	f.ladder("A 18 +2, Horse 9 +1, B 2 +0")
	f.pass("A", "B")
	f.do("A vault", "vault=5", "against 6, failed", "still afoot")
	f.do("A mount", "", "in the saddle of Horse")
	f.pass("B")
	f.do("A leap", "leap=2, damage=2, soak=2", "A falls from the saddle")
}

func TestALooseHorseComesToAStop(t *testing.T) {
	f := pair(t, rider, "B: "+sagatest.Hunter)
	f.do("A ride choice=canter", "")
	f.do("A tumble", "damage=2, soak=9, initiative=9", "A falls from the saddle", "+ 4 at a canter")
	f.scores("B shoot at=Horse", "9 Evasion 2")
	f.pass("A", "B", "A")
	f.turn("2 Horse")
	f.scores("B shoot at=Horse", "9 Evasion -1")
}

func TestAGroupMountsTogether(t *testing.T) {
	f := newField(t).group(0, "A", 0, "A1: Qik 0 | H1: warhorse", "A2: Qik 0 | H2: warhorse").add(1, "B: Qik 0").
		begin("initiative=9 8")
	f.do("A dismount", "initiative=3 2")
	f.pass("B")
	f.do("A mount at=H2", "", "A1 is in the saddle of H2: A2 mounts H1")
}

func TestALatecomersHorseComesWithThem(t *testing.T) {
	f := pair(t, "A: Qik 0", "B: Qik 0")
	must.Succeed(t, f.Reinforce(Recruit{People: []Person{f.person("C: Qik 1 | Nag: horse")}}))
	must.Fail(t, f.GiveOrder(f.order("A attack at=Nag")), entity.ErrNotOneOf)
}
