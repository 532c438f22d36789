package randomplay

import (
	"muster/domain/ask"
	"muster/domain/battle"
	"muster/domain/calendar"
	"muster/domain/combat"
	"muster/domain/desk"
	"muster/domain/roster"
	"muster/domain/school"
)

// Rarities does, in the sample campaign, what random play hardly ever comes to.
func Rarities(d *desk.Desk) error {
	g := newGM(d, 1, 0)
	return runAll(g.ransomCaptain, g.writeUpFoe, g.meetMonsters, g.playOrdeals, g.rebuke, g.duelABandit, g.interruptCourse, g.askInBed,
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
