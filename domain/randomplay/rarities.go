package randomplay

import (
	"errors"

	"muster/domain/ask"
	"muster/domain/battle"
	"muster/domain/calendar"
	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/combat/melee"
	"muster/domain/desk"
	"muster/domain/entity"
	"muster/domain/roster"
	"muster/domain/school"
)

// Rarities does, in the sample campaign, what random play hardly ever comes to.
func Rarities(d *desk.Desk) error {
	g := newGM(d, 1, 0)
	return runAll(g.ransomCaptain, g.writeUpFoe, g.meetMonsters, g.duelABandit, g.interruptCourse, g.askInBed,
		func() error { return g.tourney(combat.SouthSeasMelee) },
		func() error { return g.tourney(combat.OSRIC) })
}

// ransomCaptain ends a battle with an enemy's captain in the party's hands, and chooses his fate.
func (g gm) ransomCaptain() error {
	armies := g.Campaign().Armies.All()
	party := g.Campaign().Characters.Where((*roster.Character).IsVisiblePC)
	captain, err := g.addCharacter(roster.NPC)
	if err != nil {
		return err
	}
	id, err := g.planBattle(armies[0], armies[1], party)
	if err != nil {
		return err
	}
	taken := battle.HeroRuling{Condition: battle.Captured, Stance: battle.Heroic, HP: 5}
	return runAll(
		func() error {
			return g.EditBattlePlan(id, "the characters", func(p *battle.Plan) {
				p.Enter(battle.Entrant{Character: captain, Side: battle.Defender})
			})
		},
		func() error { return g.SetBattleSwitch(id, "scale", "as-written") },
		func() error { return g.BeginBattle(id) },
		func() error { return g.AddBattlePassage(id, battle.InMiddle, "A horn sounded in the reeds.") },
		func() error { return g.OverruleHero(id, captain, taken, "dragged from his horse") },
		func() error { return g.OverruleOutcome(id, battle.AttackerWins, "the line breaks") },
		func() error { return g.ConcludeBattle(id) },
		func() error { return g.ChooseCaptiveFate(id, captain, battle.HeldToRansom) },
		func() error { return g.ApplyAftermath(id) })
}

// writeUpFoe sets up a melee against a foe whose sheet has everything filled in.
func (g gm) writeUpFoe() error {
	foe := roster.New("The masked captain", roster.NPC)
	foe.Str = 18
	foe.StrPercent = 50
	foe.DP = 4
	foe.MaxDP = 4
	foe.TypedTHAC0 = new(15)
	foe.Gear = []string{"A black mask"}
	foe.Gold = 40
	foe.TypedSaves[0] = new(10)
	foe.Hidden = true
	foe.Wounds = []roster.Wound{{Condition: "eye-lost", Stacks: 1}}
	foe.Arms.Weapon = "rapier"
	foe.Arms.OffHand = "dagger"
	foe.Arms.OffPlus = 1
	foe.Arms.Inscriptions.OffHand = roster.Inscription{Title: "Fang"}
	foe.Arms.Helm = true
	foe.Arms.Inscriptions.Helm = roster.Inscription{Note: "plumed"}
	guard := roster.New("His shield-bearer", roster.NPC)
	guard.Shield = true
	guard.Arms.Inscriptions.Shield = roster.Inscription{Title: "Oakheart"}
	var id entity.ID
	return runAll(
		g.addFight(&id, combat.OSRIC, "The unmasking of "),
		func() error { return g.EnterFoes(id, 1, &foe, &guard) },
		func() error {
			return g.EditFoes(id, []entity.ID{g.Campaign().Belongings(id).Foes[0].ID}, infallible(func(c *roster.Character) {
				c.Status = roster.Captive
				c.Ransom = 500
			}))
		},
		func() error { return g.RemoveFight(id) })
}

// tourney plays some turns of a melee in which a cloak is held, a shield blocks, and a slow spell waits for the table's dice.
func (g gm) tourney(game combat.Game) error {
	wishes := []melee.Order{
		{Move: melee.Cast, Item: "Bless", Circumstances: melee.Circumstances{Thrown: true}},
		{Move: melee.Stunt, Item: string(d20.HoldCloak)}, {Move: melee.Stunt, Item: string(d20.TossCloak)},
		{Move: d20.ShieldBlock}, {Move: melee.ShieldPunch, Item: "extra"}, {Move: melee.Attack}, {Move: melee.Pass},
	}
	var id, fencer, knight, priest entity.ID
	err := runAll(
		g.addChampion(&fencer, cloakedFencer), g.addChampion(&knight, shieldBearer), g.addChampion(&priest, cleric),
		g.addFight(&id, game, "The tourney of "),
		func() error { return g.EnterMelee(id, 0, fencer, priest) },
		func() error { return g.EnterMelee(id, 1, knight) },
		func() error { return g.EditMeleeSetup(id, leaveOrdersToTheGM) },
		func() error { return g.SetRank(id, game == combat.OSRIC, priest) },
		func() error { return g.BeginFight(id) })
	for turn := 0; turn < 20 && err == nil; turn++ {
		switch m := g.openMelee(); {
		case m.Pending != nil:
			err = g.AnswerFightAndRollRest(id, nil)
		case m.Stage == melee.Ready:
			err = g.StartMeleeRound(id)
		case m.Stage != melee.Over:
			err = g.giveFirstAllowed(m, wishes)
		}
	}
	return errors.Join(err, g.EndNow(id))
}

func (g gm) giveFirstAllowed(m *melee.Melee, orders []melee.Order) (err error) {
	for _, o := range orders {
		if o.Move != melee.Cast {
			o.Target = g.pickFighter(m.Targets())
		}
		err = g.GiveMeleeOrder(m.ID, o)
		if err == nil {
			break
		}
	}
	return err
}

// meetMonsters plays some rounds against creatures whose powers a melee plays.
func (g gm) meetMonsters() error {
	var id, knight entity.ID
	round := func() error { return g.PlayOutRound(id) }
	return runAll(
		g.addChampion(&knight, shieldBearer), g.addFight(&id, combat.OSRIC, "The crypt of "),
		func() error { return g.EnterMelee(id, 0, knight) },
		func() error { return g.EnterTypedFoes(id, 1, "a troll") },
		func() error { return g.BeginFight(id) }, round, round,
		func() error {
			return g.EnterTypedFoes(id, 1, "a ghoul, a wight, a large spider and a giant ant soldier")
		},
		func() error { return g.EndNow(id) })
}

// duelABandit takes a fight with one of its own foes to the plot.
func (g gm) duelABandit() error {
	var id, fencer entity.ID
	return runAll(
		g.addChampion(&fencer, cloakedFencer), g.addFight(&id, combat.SouthSeasMelee, "The meeting of "),
		func() error { return g.EnterMelee(id, 0, fencer) },
		func() error { return g.EnterTypedFoes(id, 1, "a bandit") },
		func() error { return g.BeginFight(id) },
		func() error { return g.TakeToPlot(id) },
		func() error { return g.EndNow(id) })
}

// interruptCourse has a pupil change a teacher on the roster for one who is not, and then go away.
func (g gm) interruptCourse() error {
	id, err := g.addCharacter(roster.PC)
	if err != nil {
		return err
	}
	course := school.Request{Act: school.Begin, Character: id, Subject: g.Rules().Fencing.Passes[0].Name, Overrule: new("a favour")}
	first, second := course, course
	first.Teacher = g.Campaign().Characters.All()[0].ID
	second.TeacherName = "A blind hermit"
	return runAll(
		func() error { return g.Learn(first) },
		func() error {
			return g.Learn(school.Request{Act: school.StrikeOut, Character: id, Subject: course.Subject})
		},
		func() error { return g.Learn(second) },
		func() error { return g.Learn(school.Request{Act: school.GoAway, Character: id}) })
}

// askInBed has the table's dice asked for during months in bed, and then for a level, beside the recording of an old lesson.
func (g gm) askInBed() error {
	party := g.Campaign().Characters.Where((*roster.Character).IsVisiblePC)
	level := school.Request{Act: school.LevelUp, Character: party[0].ID, Overrule: new("a year abroad")}
	lesson := school.Request{
		Act: school.RecordKnown, Character: party[1].ID, Subject: g.Rules().Fencing.Passes[1].Name,
		On: new(g.Campaign().Settings.Today - 9), Level: new(1), Overrule: new("as agreed"),
	}
	rollRest := func() error { return g.AnswerLearningAndRollRest(nil) }
	return runAll(
		func() error { return g.SetSwitch("healing", "2e") },
		func() error { return g.SetDiceMode(ask.AllThrown) },
		func() error { return g.AdvanceBy(3, 0, calendar.Pace{InBed: true}) }, rollRest,
		func() error { return g.Learn(level, lesson) }, rollRest,
		func() error { return g.SetDiceMode(ask.MusterRolls) })
}
