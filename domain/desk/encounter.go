package desk

import (
	"cmp"
	"fmt"
	"slices"

	"muster/domain/battle"
	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/entity"
	"muster/domain/roster"
)

// withBattleHP gives a sheet the hit points that its character has in a battle, while one of that battle's fights is on the board.
func (s *state) withBattleHP(c *roster.Character) *roster.Character {
	for _, b := range s.Battles.AtHand().Where((*battle.Battle).Running) {
		if h := b.Hero(c.ID); h != nil && slices.ContainsFunc(b.Unfought(), func(f battle.Fight) bool { return s.Fight(f.Board) != nil }) {
			c.HP, c.DP = min(h.HP, c.MaxHP), min(h.DP, c.MaxDP)
		}
	}
	return c
}

// OpenEncounter sets one of a battle's waiting fights up on the board, by the South Seas rules or OSRIC's,
// and returns its id there. With foe 0, the foe is the one challenged by name, or else one made up.
func (d *Desk) OpenEncounter(id entity.ID, number int, game combat.Game, foe entity.ID) (board entity.ID, err error) {
	err = d.commit(func(e *draft) (string, error) {
		b := e.Battles.Get(id)
		if b == nil {
			return "", battle.ErrGone
		}
		meeting, err := b.Waiting(number)
		if err := entity.FirstError(err, entity.CheckOneOf("the rules", game, combat.OSRIC, combat.SouthSeas)); err != nil {
			return "", err
		}
		if open := e.Fight(meeting.Board); open != nil {
			return "", fmt.Errorf("that fight is already on the board, as %s", open.Name)
		}
		if foe != 0 && meeting.FoeID != 0 && foe != meeting.FoeID {
			return "", fmt.Errorf("that fight is against %s, and nobody else can stand in", meeting.Foe)
		}
		hero, madeUp := b.Hero(meeting.Hero), entity.ID(0)
		if foe = cmp.Or(meeting.FoeID, foe); foe == 0 {
			if madeUp = meeting.MadeUp; e.Characters.Get(madeUp) == nil {
				madeUp, err = e.addChampion(b.Army(1-hero.Side), meeting.Level)
			}
			foe = madeUp
		}
		sheet := e.Characters.Get(foe)
		if err != nil || sheet == nil {
			return "", cmp.Or(err, roster.ErrGone)
		}
		// Each keeps the side, and so the colour, of their army.
		var pair [2]entity.ID
		pair[hero.Side], pair[hero.Side.Enemy()] = hero.ID, foe
		if board, err = d.setUpFight(game, e.FightNames().Free(entity.Shorten(hero.Name+" against "+sheet.Name)), pair[0], pair[1]); err != nil {
			return "", err
		}
		if foe != meeting.MadeUp {
			d.removeMadeUpFoe(meeting)
		}
		return "Take a fight to the board", d.editBattle(id, "", func(b *battle.Battle) error {
			return b.Stage(number, board, sheet, madeUp != 0 || foe == meeting.MadeUp)
		})
	})
	return board, err
}

func (e *draft) addChampion(army string, level int) (entity.ID, error) {
	kit := e.rules.OSRIC.Champion
	c := roster.New(e.CharacterNames().Free(entity.Shorten("Champion of "+army)), roster.NPC)
	c.Class, c.Level, c.Armour, c.Shield = kit.Class, min(level, roster.MaxLevel), kit.Armour, kit.Shield
	c.Arms = roster.Arms{Weapon: kit.Weapon, Proficient: []string{kit.Weapon}}
	return e.addCharacter(c)
}

// setUpFight sets up a fight to the finish between two characters.
func (d *Desk) setUpFight(game combat.Game, name string, first, second entity.ID) (entity.ID, error) {
	if game == combat.OSRIC {
		id, err := d.AddFight(combat.OSRIC, name)
		return id, cmp.Or(err, d.EnterMelee(id, 0, first), d.EnterMelee(id, 1, second))
	}
	id, err := d.AddFight(combat.SouthSeas, name)
	return id, cmp.Or(err, d.ChooseDuelist(id, 0, first), d.ChooseDuelist(id, 1, second))
}

// PlayEncounter has Muster fight one of a battle's fights to its end, and applies the results.
// Whoever a duel leaves dying is healed in time if they are a PC.
func (d *Desk) PlayEncounter(id entity.ID, number int, game combat.Game, foe entity.ID) error {
	return d.withMusterRolling(func() error {
		return d.TogetherAs("Play out a fight", func() error {
			board, err := d.OpenEncounter(id, number, game, foe)
			switch {
			case err != nil:
				return err
			case game == combat.OSRIC:
				return cmp.Or(d.BeginFight(board), d.PlayOutFight(board), d.ApplyFight(board))
			}
			if err := cmp.Or(d.BeginFight(board), d.PlayOutFight(board)); err != nil {
				return err
			}
			over := d.current().Duels.Get(board)
			for _, s := range over.Doomed() {
				if f := over.Fighter(s); f.Player {
					err = cmp.Or(err, d.HealDying(board, s))
				} else {
					err = cmp.Or(err, d.WaitOnDying(board, s, f.Countdown.Left))
				}
			}
			return cmp.Or(err, d.ApplyFight(board))
		})
	})
}

// PlayEncounters has Muster fight each of a battle's fights that it can as an OSRIC melee, in one step.
// It leaves those that are on the board, and those of which a party is out of the battle by the time they come.
func (d *Desk) PlayEncounters(id entity.ID) error {
	return d.withMusterRolling(func() error {
		return d.TogetherAs("Play out the fights", func() error {
			if d.current().Battles.Get(id) == nil {
				return battle.ErrGone
			}
			for due := d.Playable(id); len(due) > 0; due = d.Playable(id) {
				if err := d.PlayEncounter(id, due[0].Number, combat.OSRIC, 0); err != nil {
					return err
				}
			}
			return nil
		})
	})
}

// Playable lists the fights of a battle that PlayEncounters would take on.
func (d *Desk) Playable(id entity.ID) []battle.Fight {
	c := d.current()
	b := c.Battles.Get(id)
	if b == nil || !b.Running() {
		return nil
	}
	out := func(id entity.ID) bool { h := b.Hero(id); return h != nil && h.Condition != battle.Present }
	return slices.DeleteFunc(b.Unfought(), func(f battle.Fight) bool { return c.Fight(f.Board) != nil || out(f.Hero) || out(f.FoeID) })
}

// applyEncounterResults brings the ending of a fight back to its battle. A foe who was made up stays on the roster only as a prisoner.
func (d *Desk) applyEncounterResults(b *battle.Battle, meeting battle.Fight, end d20.Results) error {
	hero, foe := end.Of(meeting.Hero), end.Of(meeting.Against)
	if hero == nil || foe == nil {
		return fmt.Errorf("this fight is one of %s, so %s must be in it: delete it and open it again from the battle", b.Name, b.Describe(meeting))
	}
	// In a battle, no hit points means death; whoever lives is brought round with 1.
	taken := func(o *d20.Result) int {
		h := b.Hero(o.ID)
		if h == nil || o.Fate == d20.Dead {
			return max(o.Taken(), 0)
		}
		return max(min(o.Taken(), h.HP+h.DP-1), 0)
	}
	r := battle.FightReport{Result: battle.Parted, Damage: taken(hero)}
	switch {
	case hero.Fate == d20.Dead:
		r.Result = battle.HeroKilled
	case foe.Fate == d20.Dead:
		r.Result = battle.FoeSlain
	case end.Drawn:
	case hero.Won && foe.Fate != d20.Fled:
		r.Result = battle.FoeCaptured
	case !hero.Won && hero.Fate != d20.Fled:
		r.Result = battle.HeroCaptured
	}
	if err := d.editBattle(b.ID, "", func(b *battle.Battle) error {
		for i := range end.Fighters {
			if o := &end.Fighters[i]; o != hero {
				b.Hurt(o.ID, taken(o), o.Fate == d20.Dead)
			}
		}
		return b.Resolve(meeting.Number, r)
	}); err != nil {
		return err
	}
	switch {
	case b.Hero(foe.ID) != nil:
		return nil
	case r.Result == battle.FoeCaptured:
		return d.EditCharacter(foe.ID, "", func(c *roster.Character) error { c.Status = roster.Captive; return nil })
	case foe.ID == meeting.MadeUp:
		d.removeMadeUpFoe(meeting)
	}
	return nil
}

// removeMadeUpFoe takes the foe who was made up for a fight, if there is one, off the roster.
func (d *Desk) removeMadeUpFoe(meeting battle.Fight) {
	// The GM may have deleted the foe or found them another part meanwhile, which is no reason to refuse anything.
	_ = d.RemoveCharacter(meeting.MadeUp)
}
