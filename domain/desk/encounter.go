package desk

import (
	"cmp"
	"fmt"
	"slices"

	"muster/domain/ask"
	"muster/domain/battle"
	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/combat/duel"
	"muster/domain/combat/melee"
	"muster/domain/entity"
	"muster/domain/roster"
	"muster/domain/rules"
)

func (s *state) isOnBoard(encounter battle.Fight) bool { return s.FightSummary(encounter.Board) != nil }

// OpenEncounter sets one of a battle's waiting fights up on the board, as a duel or a melee of either game,
// and returns its id there. With foe 0, the foe is the one challenged by name, or else one made up.
func (d *Desk) OpenEncounter(id entity.ID, number int, game combat.Game, foe entity.ID) (board entity.ID, err error) {
	err = d.TogetherAs("Take a fight to the board", func() (err error) {
		board, err = d.setUpEncounter(id, number, game, foe)
		if err != nil {
			return err
		}
		return d.editBattle(id, "", func(b *battle.Battle) error { return b.AnnounceFight(number) })
	})
	return board, err
}

func (d *Desk) setUpEncounter(id entity.ID, number int, game combat.Game, foe entity.ID) (board entity.ID, err error) {
	err = d.commit(func(tx *draft) (string, error) {
		b := tx.Battles.Get(id)
		if b == nil {
			return "", battle.ErrGone
		}
		encounter, err := b.WaitingFight(number)
		if err := entity.FirstError(err, entity.CheckOneOf("the rules", game, combat.OSRIC, combat.SouthSeas, combat.SouthSeasMelee)); err != nil {
			return "", err
		}
		if open := tx.FightSummary(encounter.Board); open != nil {
			return "", entity.Refuse(ErrOnBoard, "that fight is already on the board, as %s", open.Name)
		}
		sheet, madeUp, err := tx.chooseFoe(b, encounter, foe)
		if err != nil {
			return "", err
		}
		// Each keeps the side, and so the colour, of their army.
		hero := b.Hero(encounter.Hero)
		var pair [2]*roster.Character
		pair[hero.Side] = tx.Characters.Get(hero.ID)
		pair[hero.Side.Enemy()] = sheet
		name := tx.FightNames().Unique(entity.Shorten(hero.Name + " against " + sheet.Name))
		board, err = d.setUpFight(game, name, pair, !encounter.Challenge)
		if err != nil {
			return "", err
		}
		err = d.editBattle(id, "", func(b *battle.Battle) error { return b.SendToBoard(number, board, sheet, madeUp) })
		if err != nil {
			return "", err
		}
		return "", d.CheckAllFree(board)
	})
	return board, err
}

// ProposeEncounterGame is how a battle's fight would most likely be fought: as an OSRIC melee or,
// if that would leave either fighter without something that they have learned, as a South Seas one.
// A game that the campaign does not play gives way to the other.
func (d *Desk) ProposeEncounterGame(encounter battle.Fight) combat.Game {
	var osric melee.Setup
	for _, id := range []entity.ID{encounter.Hero, encounter.FoeID} {
		if c := d.Candidate(id); c.Sheet != nil && len(osric.UnusedFencing(c, d.Rules())) > 0 {
			return d.Games().Prefer(combat.SouthSeasMelee, combat.OSRIC)
		}
	}
	return d.Games().Prefer(combat.OSRIC, combat.SouthSeasMelee)
}

// chooseFoe gives the foe who was challenged by name, or else the GM's choice, or else one made up for the fight.
func (tx *draft) chooseFoe(b *battle.Battle, encounter battle.Fight, chosen entity.ID) (sheet *roster.Character, madeUp bool, err error) {
	foe := cmp.Or(encounter.FoeID, chosen)
	switch {
	case chosen != 0 && chosen != foe:
		return nil, false, fmt.Errorf("that fight is against %s, and nobody else can stand in", encounter.Foe)
	case foe != 0:
		sheet, err = tx.copyCharacter(foe)
		return sheet, foe == encounter.MadeUp, err
	case tx.Characters.Get(encounter.MadeUp) != nil:
		return tx.Characters.Get(encounter.MadeUp), true, nil
	}
	enemy := b.Hero(encounter.Hero).Side.Enemy()
	sheet, err = tx.newChampion(b.ArmyName(enemy), encounter.Level)
	return sheet, true, err
}

func (tx *draft) newChampion(army string, level int) (*roster.Character, error) {
	foe := tx.newFoe(championOf(tx.rules, tx.CharacterNames().Unique(entity.Shorten("Champion of "+army)), level))
	return foe, foe.Normalise(tx.rules)
}

// championOf is the sheet of a made-up foe, with no id and with its blanks still to fill.
func championOf(r *rules.Set, name string, level int) *roster.Character {
	c := roster.New(name, roster.NPC)
	c.Class = r.OSRIC.Champion.Class
	c.Level = min(level, roster.MaxLevel)
	c.TakeKit(r.OSRIC.Champion.Kit(c.Kit(r)))
	return &c
}

// setUpFight sets up a melee or a duel between two characters. One who is not on the roster belongs to it.
// inPress lets them break it off.
func (d *Desk) setUpFight(game combat.Game, name string, pair [2]*roster.Character, inPress bool) (entity.ID, error) {
	id, err := d.AddFight(game, name)
	for side, sheet := range pair {
		character := sheet.ID
		if err == nil && d.current().Characters.Get(character) == nil {
			err = editFight(d, id, "", func(fight d20Fight) error {
				fight.Belongings().PutFoe(sheet)
				return nil
			})
		}
		switch {
		case err != nil:
		case game.IsMelee():
			err = d.enterMeleeMounted(id, melee.Side(side), character)
		default:
			err = d.ChooseDuelist(id, duel.Side(side), character)
		}
	}
	switch {
	case err != nil:
		return 0, err
	case game.IsMelee():
		return id, d.EditMeleeSetup(id, func(s *melee.Setup) { s.InPress = inPress })
	}
	return id, d.EditDuelSetup(id, func(s *duel.Setup) { s.InPress = inPress })
}

// enterMeleeMounted puts a character in a melee on their own horse, if they have one, as befits a battlefield.
func (d *Desk) enterMeleeMounted(id entity.ID, side melee.Side, character entity.ID) error {
	if err := d.EnterMelee(id, side, character); err != nil {
		return err
	}
	horse := d.current().Sheet(character).Arms.Mount
	return d.EditMeleeSetup(id, func(s *melee.Setup) { s.Entrant(character).Mount = horse })
}

// PlayEncounter has Muster fight one of a battle's fights to its end, and applies the results.
func (d *Desk) PlayEncounter(id entity.ID, number int, game combat.Game, foe entity.ID) error {
	return d.playOut("Play out a fight", func() error {
		board, err := d.setUpEncounter(id, number, game, foe)
		if err != nil {
			return err
		}
		if err := d.BeginFight(board); err != nil {
			return err
		}
		if err := d.PlayOutFight(board); err != nil {
			return err
		}
		return d.ApplyFight(board)
	})
}

// PlayEncounters has Muster fight each of a battle's due fights as a melee, by the game proposed for it, in one step.
// They take no faces from a script, whose dice are the battle's.
func (d *Desk) PlayEncounters(id entity.ID) error {
	return d.Scripted(new(ask.Script), func() error {
		return d.TogetherAs("Play out the fights", func() error {
			if d.current().Battles.Get(id) == nil {
				return battle.ErrGone
			}
			for due := d.DueEncounters(id); len(due) > 0; due = d.DueEncounters(id) {
				if err := d.PlayEncounter(id, due[0].Number, d.ProposeEncounterGame(due[0]), 0); err != nil {
					return err
				}
			}
			return nil
		})
	})
}

// LeaveEncounterForLater lets a battle go on while one of its fights waits.
func (d *Desk) LeaveEncounterForLater(id entity.ID, number int) error {
	return d.editBattle(id, "Leave a fight for later", func(b *battle.Battle) error { return b.LeaveFightForLater(number) })
}

// WaiveEncounter calls off one of a battle's fights.
func (d *Desk) WaiveEncounter(id entity.ID, number int) error {
	return d.TogetherAs("Waive a fight", func() error { return d.ResolveEncounter(id, number, battle.FightReport{Result: battle.Waived}) })
}

// DueEncounters lists the fights to be fought before a battle goes on. They are those that wait, less any that is
// left for later, is on the board, or needs someone who is out of the battle or in another fight.
func (d *Desk) DueEncounters(id entity.ID) []battle.Fight {
	b := d.current().Battles.Get(id)
	if b == nil || !b.Running() {
		return nil
	}
	fights := d.current().runningFights()
	isOut := func(id entity.ID) bool {
		return b.Has(id) && (b.Hero(id).Condition != battle.Present || len(fights.With(id)) > 0)
	}
	return slices.DeleteFunc(b.WaitingFights(), func(f battle.Fight) bool {
		return f.Later || d.current().isOnBoard(f) || isOut(f.Hero) || isOut(f.FoeID)
	})
}

// applyEncounterResults brings the ending of a fight back to its battle.
// A foe who was made up reaches the roster only as a prisoner.
func (d *Desk) applyEncounterResults(b *battle.Battle, encounter battle.Fight, results d20.Results) error {
	hero, foe := results.Of(encounter.Hero), results.Of(encounter.Against)
	if hero == nil || foe == nil {
		return fmt.Errorf("this fight is one of %s, so %s must be in it: delete it and open it again from the battle",
			b.Name, b.DescribeFight(encounter))
	}
	report := battle.FightReport{Result: encounterResult(hero, foe, results.Drawn), Damage: damageInBattle(b, hero)}
	err := d.editBattle(b.ID, "", func(next *battle.Battle) error {
		for i := range results.Fighters {
			other := &results.Fighters[i]
			next.ApplyHealing(other.ID, max(-other.DamageTaken(), 0))
			if other != hero {
				next.ApplyDamage(other.ID, damageInBattle(b, other), other.Fate == d20.Dead)
			}
		}
		return next.ResolveFight(encounter.Number, report)
	})
	switch {
	case err != nil || b.Hero(foe.ID) != nil:
		return err
	case report.Result == battle.FoeCaptured && d.current().Characters.Get(foe.ID) == nil:
		return d.keepFoe(encounter.Board, foe.ID, roster.Captive)
	case report.Result == battle.FoeCaptured:
		return d.setStatus(foe.ID, "Capture ", roster.Captive)
	}
	return nil
}

// encounterResult is what a fight's ending means for its battle. A loser who neither dies nor flees is captured.
func encounterResult(hero, foe *d20.Result, drawn bool) battle.FightResult {
	switch {
	case hero.Fate == d20.Dead:
		return battle.HeroKilled
	case foe.Fate == d20.Dead:
		return battle.FoeSlain
	case drawn:
		return battle.Parted
	case hero.Won && foe.Fate != d20.Fled:
		return battle.FoeCaptured
	case !hero.Won && hero.Fate != d20.Fled:
		return battle.HeroCaptured
	}
	return battle.Parted
}

// damageInBattle is how much of a fighter's damage their battle counts.
// In a battle, no hit points means death, so whoever lives through the fight keeps 1.
func damageInBattle(b *battle.Battle, fighter *d20.Result) int {
	damage := fighter.DamageTaken()
	if hero := b.Hero(fighter.ID); hero != nil && fighter.Fate != d20.Dead {
		damage = min(damage, hero.HP+hero.DP-1)
	}
	return max(damage, 0)
}
