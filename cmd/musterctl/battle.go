package main

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/alecthomas/kong"

	"muster/domain/battle"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/rules"
)

type battleCmd struct {
	Start     battleStartCmd     `cmd:"" help:"Set up a battle and roll its preparation."`
	Turn      battleTurnCmd      `cmd:"" help:"Play one turn."`
	Auto      battleAutoCmd      `cmd:"" help:"Play to the day's end, fighting each encounter in its turn."`
	Challenge battleChallengeCmd `cmd:"" help:"Have a character take a heroic stance and make a challenge."`
	Fight     battleFightCmd     `cmd:"" help:"Record how an encounter or challenge ended."`
	PlayFight battlePlayFightCmd `cmd:"" help:"Have Muster fight an encounter or challenge out."`
	Leave     battleLeaveCmd     `cmd:"" help:"Have a character retire or desert, as their streak allows."`
	NextDay   battleNextDayCmd   `cmd:"" help:"Pass the night and open another day."`
	Aftermath battleAftermathCmd `cmd:"" help:"End the battle and apply its aftermath to roster and armies."`
	End       battleEndCmd       `cmd:"" help:"End a battle as it stands, in a draw if undecided, and apply its aftermath."`
	Players   battlePlayersCmd   `cmd:"" help:"Name the side whose figures the players may see."`
	Note      battleNoteCmd      `cmd:"" help:"Add to your notes on a battle, or to the players' story of it."`
	List      battleListCmd      `cmd:"" help:"List the battles."`
	Show      battleShowCmd      `cmd:"" help:"Show how a battle stands."`
	Odds      battleOddsCmd      `cmd:"" help:"Forecast a battle from now to the day's end, or to its own."`
	Remove    battleRemoveCmd    `cmd:"" help:"Delete a battle."`
}

// modifiers is a repeatable flag whose value may start with a minus sign,
// which kong's own slices take for another flag.
type modifiers []string

func (m *modifiers) Decode(ctx *kong.DecodeContext) error {
	var text string
	err := ctx.Scan.PopValueInto("modifier", &text)
	*m = append(*m, text)
	return err
}

type battleStartCmd struct {
	battleArg
	Attacker       string    `placeholder:"ARMY"`
	Defender       string    `placeholder:"ARMY"`
	Scale          *int      `placeholder:"N" help:"The AP that a point of casualties is worth, in place of the switch's; 1 as written."`
	Switch         []string  `sep:"none" placeholder:"NAME=VALUE" help:"A switch for this battle alone, such as walls=per-defender."`
	AttackerHas    []string  `placeholder:"ID" help:"A circumstance; see rules list circumstances."`
	DefenderHas    []string  `placeholder:"ID"`
	AttackerFactor modifiers `placeholder:"TEXT" help:"The GM's own standing modifier, such as '+2 siege engines'."`
	DefenderFactor modifiers `placeholder:"TEXT"`
	Hero           []string  `sep:"none" placeholder:"CHARACTER=SIDE" help:"A character who fights."`
	Support        []string  `sep:"none" placeholder:"CHARACTER=SIDE" help:"A character in a supporting role."`

	allyFlags

	PlayersSide *battle.Side `placeholder:"SIDE" help:"The side whose figures the players may see; by default the PCs'."`
}

func (c *battleStartCmd) Change(s *session) error {
	id, plan, err := c.findOrAddPlan(s)
	if err != nil {
		return err
	}
	if err := c.setRules(s, &plan); err != nil {
		return err
	}
	plan.PlayersSide = cmp.Or(c.PlayersSide, plan.PlayersSide)
	if err := s.planSide(&plan, battle.Attacker, c.Attacker, c.AttackerHas, c.AttackerFactor); err != nil {
		return err
	}
	if err := s.planSide(&plan, battle.Defender, c.Defender, c.DefenderHas, c.DefenderFactor); err != nil {
		return err
	}
	if err := c.enterCharacters(s, &plan); err != nil {
		return err
	}
	if err := s.EditBattlePlan(id, "the set-up", func(p *battle.Plan) { *p = plan }); err != nil {
		return err
	}
	if err := c.apply(s, id); err != nil {
		return err
	}
	return s.beginBattle(id)
}

func (c *battleStartCmd) setRules(s *session, plan *battle.Plan) error {
	given := map[string]bool{}
	err := pairFlag{"--switch", "NAME=VALUE"}.each(c.Switch, func(name, value string) error {
		if given[entity.Fold(name)] {
			return fmt.Errorf("--switch sets %s twice", name)
		}
		given[entity.Fold(name)] = true
		return plan.SetSwitch(s.Rules().Mass, name, value)
	})
	switch {
	case err != nil || c.Scale == nil:
		return err
	case given[rules.AdvisedScale.Name()]:
		return errors.New("--scale takes the place of the scale switch: give only one of them")
	}
	plan.Scale = *c.Scale
	return battle.CheckScale(plan.Scale)
}

// findOrAddPlan gives the set-up of that name if the window made one, and otherwise a new one.
func (c *battleStartCmd) findOrAddPlan(s *session) (entity.ID, battle.Plan, error) {
	if b, err := s.Campaign().FindBattle(c.Name); err == nil && b.Phase == battle.Planning {
		return b.ID, b.Clone().Plan, nil
	}
	id, err := s.AddBattle(c.Name)
	return id, battle.New(c.Name).Plan, err
}

func (s *session) planSide(plan *battle.Plan, side battle.Side, army string, circumstances, factors []string) (err error) {
	planned := &plan.Sides[side]
	planned.Circumstances = append(planned.Circumstances, circumstances...)
	if army != "" {
		planned.Army, err = findID(s.Campaign().ArmyNames(), army)
	} else if planned.Army == 0 {
		err = fmt.Errorf("name the %s's army with --%[1]s", side)
	}
	if err != nil {
		return err
	}
	return each(factors, func(text string) error {
		factor, err := battle.ReadModifier(text)
		planned.Modifiers = append(planned.Modifiers, factor)
		return err
	})
}

func (c *battleStartCmd) enterCharacters(s *session, plan *battle.Plan) error {
	entered := map[entity.ID]battle.Entrant{}
	enter := func(flag string, texts []string) error {
		return pairFlag{flag, "CHARACTER=SIDE"}.each(texts, func(name, side string) error {
			id, err := s.findCharacter(name)
			if err != nil {
				return err
			}
			entrant := battle.Entrant{Character: id, Support: flag == "--support"}
			if err := entrant.Side.UnmarshalText([]byte(side)); err != nil {
				return err
			}
			if earlier, twice := entered[id]; twice && earlier != entrant {
				return fmt.Errorf("%s is entered twice, and can have only one side and role", name)
			}
			entered[id] = entrant
			plan.Enter(entrant)
			return nil
		})
	}
	if err := enter("--hero", c.Hero); err != nil {
		return err
	}
	return enter("--support", c.Support)
}

type battlePlayersCmd struct {
	battleArg
	Side string `arg:"" enum:"attacker,defender,pcs" help:"attacker, defender, or pcs for the side that the PCs are on."`
}

func (c *battlePlayersCmd) Change(s *session) error {
	id, err := findID(s.Campaign().BattleNames(), c.Name)
	if err != nil {
		return err
	}
	for _, side := range battle.Sides() {
		if c.Side == side.String() {
			return s.SetPlayersSide(id, &side)
		}
	}
	return s.SetPlayersSide(id, nil)
}

type battleNoteCmd struct {
	battleArg
	Text    string       `arg:""`
	Players bool         `help:"Make it a passage of the players' summary."`
	At      battle.Place `placeholder:"PLACE" help:"opening, middle or end; by default, where the battle has come to."`
}

func (c *battleNoteCmd) Change(s *session) error {
	if err := s.refuseUnused(unused{!c.Players, "--at", "only a passage has a place, so add --players"}); err != nil {
		return err
	}
	id, err := findID(s.Campaign().BattleNames(), c.Name)
	if err != nil {
		return err
	}
	if c.Players {
		return s.AddBattlePassage(id, c.At, c.Text)
	}
	return s.AddBattleNote(id, c.Text)
}

// beginBattle starts a battle, passing on what the set-up page would warn of.
func (s *session) beginBattle(id entity.ID) error {
	plan := &s.Campaign().Battles.Get(id).Plan
	inputs := s.PlanInputs(plan)
	scale, advised := plan.StartingScale(inputs), plan.AdvisedScale(inputs).Total()
	switch {
	case plan.Scale == 0 && scale > 1:
		const format = "Fought at the advised scale of %d, which is Muster's addition. For the rules as written, start with --scale 1."
		s.note(fmt.Sprintf(format, scale))
	case 2*scale < advised:
		const format = "At scale %d, armies this large are seldom decided in a day. Muster advises --scale %d, here or at next-day."
		s.note(fmt.Sprintf(format, scale, advised))
	}
	var unarmed []string
	for _, c := range s.WithoutKit(id) {
		unarmed = append(unarmed, c.Name)
	}
	if unarmed != nil {
		s.note("With no weapon or armour, " + explain.List(unarmed, "and") + " will meet any encounter bare-handed.")
	}
	s.noteProposals(plan)
	s.noteStillHurt(id)
	return s.BeginBattle(id)
}
