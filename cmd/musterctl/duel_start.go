package main

import (
	"cmp"
	"errors"
	"fmt"

	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/combat/duel"
	"muster/domain/combat/melee"
	"muster/domain/entity"
	"muster/domain/rules"
)

type duelStartCmd struct {
	duelArg
	First  string      `arg:"" name:"a"`
	Second string      `arg:"" name:"b" optional:"" help:"Not needed with --rival or --foes."`
	Game   combat.Game `enum:"south-seas,osric" default:"south-seas" help:"The rules to fight by: ${enum}."`
	sceneFlags
	Rival    string   `placeholder:"LINE" help:"In place of B, as 'Rochefort, fighter 5, rapier' or 'a bandit'. They belong to the duel."`
	Treasure string   `placeholder:"LIST" help:"What there is to win, such as '120 gp, dagger +1'."`
	Prepare  bool     `help:"Leave it set up, to begin when it is first played."`
	Style    []string `sep:"none" placeholder:"CHARACTER=STYLE" help:"In place of the first known style that suits the weapon."`
	Fanatic  []string `sep:"none" placeholder:"CHARACTER" help:"Someone whom Muster never has yield."`
	Temper   []string `sep:"none" placeholder:"CHARACTER=TEMPERAMENT" help:"How Muster plots: bold, wary, cunning or erratic."`
	meleeFlags
}

// sceneFlags give the terms and surroundings of a South Seas fight.
type sceneFlags struct {
	To       d20.Terms  `default:"yielding" help:"first-blood, disarming, yielding or death."`
	Ground   d20.Ground `default:"open" help:"open, ledge, narrow or rotten."`
	Heat     int        `placeholder:"HOURS" help:"Hours of exertion in great heat."`
	Injuries bool       `help:"The victim of a critical hit saves or is injured."`
	Public   bool       `help:"Before strangers, so that Muster keeps passes back."`
	Secret   bool       `help:"Nobody looks on, so no pass can be stolen."`
	Bare     bool       `help:"There is nothing to hand to throw, seize or topple."`
	Cornered bool       `help:"There is no room to withdraw or flee."`
}

// meleeFlags are what duel start takes for a melee of either game.
type meleeFlags struct {
	Melee bool     `help:"Fight a South Seas melee, with no plot, even between two."`
	WithA []string `name:"with-a" sep:"none" placeholder:"CHARACTER" help:"One more fighter on the side of A, which makes a melee."`
	WithB []string `name:"with-b" sep:"none" placeholder:"CHARACTER" help:"One more fighter on the side of B, which makes a melee."`
	Foes  string   `placeholder:"LINE" help:"Foes for the side of B, as '8 orcs, ogre' or a stat block. They belong to the melee."`
	Party bool     `help:"Every other PC who is fit to fight joins A, which makes a melee."`
	NameA string   `name:"name-a" placeholder:"TEXT" help:"In a melee, a name for the side of A."`
	NameB string   `name:"name-b" placeholder:"TEXT" help:"In a melee, a name for the side of B."`
	Wield []string `sep:"none" placeholder:"CHARACTER=WEAPON" help:"In a melee, another of their weapons to begin with, or 'bare hands'."`
	Ride  []string `sep:"none" placeholder:"CHARACTER=MOUNT" help:"In a melee, a light, medium or heavy horse, or none."`
	Back  []string `sep:"none" placeholder:"CHARACTER" help:"In a melee, someone who stands behind the front rank."`

	Surprise melee.Surprise `enum:",either,first,second" default:"" placeholder:"SIDE" help:"either, first or second may be surprised."`
}

// game is the kind of fight that the flags ask for.
func (c *duelStartCmd) game() combat.Game {
	if c.Game == combat.SouthSeas && (c.Melee || c.Party || c.Foes != "" || len(c.WithA)+len(c.WithB) > 0) {
		return combat.SouthSeasMelee
	}
	return c.Game
}

func (c *duelStartCmd) checkFlags(s *session) error {
	if c.Second == "" && c.Rival == "" && c.Foes == "" && len(c.WithB) == 0 {
		return errors.New("name B, or give foes with --foes or a duel's rival with --rival")
	}
	if s.gave("--foes") && entity.Tidy(c.Foes) == "" {
		return errors.New(`--foes is empty: give a line such as "8 orcs, ogre"`)
	}
	game := c.game()
	isOSRIC := game == combat.OSRIC
	noFencing := isOSRIC && !s.Rules().OSRIC.Switches.Has(rules.PassesInOSRIC)
	const southSeasOnly = "--melee --to --ground --heat --injuries --bare --cornered --fanatic"
	return s.refuseUnused(
		unused{isOSRIC, southSeasOnly, "it is for a South Seas fight, not for a melee by OSRIC"},
		unused{noFencing, "--style --public --secret", "an OSRIC melee has no styles or passes while passes-in-osric is off"},
		unused{game.IsMelee(), "--temper --rival", "it is for the dueling plot, not for a melee"},
		unused{c.Second != "", "--rival", "B is named already"},
		unused{!game.IsMelee(), "--wield --ride --back --surprise --name-a --name-b", "it is for a melee, so add --melee, or add --game osric"},
		unused{c.To == d20.ToDeath, "--fanatic", "Muster has nobody yield in a fight to the death"},
	)
}

func (c *duelStartCmd) Change(s *session) error {
	c.Game = s.gameToUse(c.Game)
	if err := c.checkFlags(s); err != nil {
		return err
	}
	id, err := s.AddFight(c.game(), c.Name)
	if err != nil {
		return err
	}
	s.fight = id
	arrange := c.arrangeDuel
	if c.game().IsMelee() {
		arrange = c.arrangeMelee
	}
	if err := arrange(s, id); err != nil {
		return err
	}
	err = pairFlag{"--style", "CHARACTER=STYLE"}.each(c.Style, func(name, style string) error {
		return s.editManner(id, name, func(m *d20.Manner) { m.Style = style })
	})
	if err != nil {
		return err
	}
	err = each(c.Fanatic, func(name string) error {
		return s.editManner(id, name, func(m *d20.Manner) { m.Fanatic = true })
	})
	if err != nil {
		return err
	}
	s.noteSetup(id)
	s.noteStillHurt(id)
	if c.Treasure != "" {
		if err := s.SetTreasure(id, c.Treasure); err != nil {
			return err
		}
	}
	if c.Prepare {
		return s.TogetherAs("Set up "+c.Name, func() error { return nil })
	}
	return s.BeginFight(id)
}

// setScene fills in a scene. Of an OSRIC melee's, only who may watch is set.
func (c *duelStartCmd) setScene(scene *d20.Scene) {
	scene.Public = c.Public
	scene.Secret = c.Secret
	if c.Game == combat.OSRIC {
		return
	}
	scene.Terms = c.To
	scene.Ground = c.Ground
	scene.HeatHours = c.Heat
	scene.Injuries = c.Injuries
	scene.Bare = c.Bare
	scene.Cornered = c.Cornered
}

func (c *duelStartCmd) arrangeDuel(s *session, id entity.ID) error {
	for side, name := range [2]string{c.First, c.Second} {
		if err := c.enterDuelist(s, id, duel.Side(side), name); err != nil {
			return err
		}
	}
	if err := s.EditDuelSetup(id, func(setup *duel.Setup) { c.setScene(&setup.Scene) }); err != nil {
		return err
	}
	return s.eachDuelist(id, pairFlag{"--temper", "CHARACTER=TEMPERAMENT"}, c.Temper, func(side duel.Side, temper string) error {
		return s.EditDuelSetup(id, func(setup *duel.Setup) { setup.Sides[side].Temperament = temper })
	})
}

// enterDuelist enters someone of the roster or, with no name, the typed rival.
func (c *duelStartCmd) enterDuelist(s *session, id entity.ID, side duel.Side, name string) error {
	if name != "" || c.Rival == "" {
		return s.withCharacter(name, func(who entity.ID) error { return s.ChooseDuelist(id, side, who) })
	}
	s.noteRemarks(s.ReadRival(c.Rival))
	return s.EnterTypedRival(id, side, c.Rival)
}

// fillSides enters everyone whom the command names or makes up, and names the sides.
func (c *duelStartCmd) fillSides(s *session, id entity.ID) error {
	sides := [2][]string{append([]string{c.First}, c.WithA...), c.WithB}
	if c.Second != "" {
		sides[1] = append([]string{c.Second}, c.WithB...)
	}
	for side, names := range sides {
		for _, name := range names {
			if err := s.withCharacter(name, func(who entity.ID) error { return s.EnterMelee(id, melee.Side(side), who) }); err != nil {
				return err
			}
		}
	}
	if c.Party {
		if err := s.EnterMelee(id, 0, s.PartyOutside(id)...); err != nil {
			return err
		}
	}
	if c.Foes != "" {
		if err := s.enterFoes(id, 1, c.Foes); err != nil {
			return err
		}
	}
	if err := s.NameSide(id, 0, c.NameA); err != nil {
		return err
	}
	return s.NameSide(id, 1, c.NameB)
}

func (c *duelStartCmd) arrangeMelee(s *session, id entity.ID) error {
	if err := c.fillSides(s, id); err != nil {
		return err
	}
	err := pairFlag{"--wield", "CHARACTER=WEAPON"}.each(c.Wield, func(name, weapon string) error {
		return s.editEntrant(id, name, func(e *melee.Entrant) error { return s.wield(e, weapon) })
	})
	if err != nil {
		return err
	}
	err = pairFlag{"--ride", "CHARACTER=MOUNT"}.each(c.Ride, func(name, mount string) error {
		return s.editEntrant(id, name, func(e *melee.Entrant) error {
			e.Mount = mount
			return nil
		})
	})
	if err != nil {
		return err
	}
	if err := s.setRank(id, true, c.Back); err != nil {
		return err
	}
	return s.EditMeleeSetup(id, func(setup *melee.Setup) {
		setup.Surprise = c.Surprise
		c.setScene(&setup.Scene)
	})
}

// editEntrant edits the named character's place in a melee's set-up.
func (s *session) editEntrant(id entity.ID, name string, edit func(*melee.Entrant) error) error {
	character, err := s.findCharacter(name)
	if err != nil {
		return err
	}
	refusal := fmt.Errorf("%s is not in this melee", name)
	err = s.EditMeleeSetup(id, func(setup *melee.Setup) {
		if entrant := setup.Entrant(character); entrant != nil {
			refusal = edit(entrant)
		}
	})
	return cmp.Or(refusal, err)
}

// editManner edits how the named character goes into a duel or a melee.
func (s *session) editManner(id entity.ID, name string, edit func(*d20.Manner)) error {
	if s.Campaign().FightSummary(id).Game.IsMelee() {
		return s.editEntrant(id, name, func(e *melee.Entrant) error {
			edit(&e.Manner)
			return nil
		})
	}
	side, err := s.findDuelist(id, name)
	if err != nil {
		return err
	}
	return s.EditDuelSetup(id, func(setup *duel.Setup) { edit(&setup.Sides[side].Manner) })
}

// wield has an entrant begin with a weapon, which must be one of theirs.
func (s *session) wield(e *melee.Entrant, weapon string) error {
	if weapon == melee.BareHands {
		e.Weapon = weapon
		return nil
	}
	c := s.Combatant(e.Character)
	name, err := c.WeaponCalled(weapon)
	if err != nil {
		return fmt.Errorf("the weapon of %s must be one of theirs: %w", c.Name, err)
	}
	e.Weapon = name
	return nil
}

// noteSetup tells what each fighter will be without, and in which style they fight.
func (s *session) noteSetup(id entity.ID) {
	if d := s.Campaign().Duels.Get(id); d != nil {
		s.notes = append(s.notes, d.Setup.Warnings(s.DuelCandidates(&d.Setup), s.Rules())...)
		for _, e := range d.Setup.Sides {
			s.noteStyle(e.Character, e.Style)
		}
		return
	}
	setup := &s.Campaign().Melees.Get(id).Setup
	anyUnused := false
	for _, e := range setup.Entrants {
		s.noteEntrant(setup, e)
		anyUnused = anyUnused || len(setup.UnusedFencing(s.Candidate(e.Character), s.Rules())) > 0
	}
	if anyUnused {
		s.note("With --melee in place of --game osric, it is fought by the South Seas rules, in which those work.")
	}
}

// noteEntrant tells what someone who enters a melee will be without, and in which style they fight.
func (s *session) noteEntrant(setup *melee.Setup, e melee.Entrant) {
	c := s.Candidate(e.Character)
	s.notes = append(s.notes, setup.Warnings(e, c, s.Rules())...)
	fighter := setup.Combatant(e, c, s.Rules())
	s.noteStyle(e.Character, fighter.ActiveStyle(setup.Rules(s.Rules())).Name)
}

func (s *session) noteStyle(character entity.ID, style string) {
	if style != "" {
		s.note(s.Campaign().NameOf(character) + " fights in " + style + ".")
	}
}
