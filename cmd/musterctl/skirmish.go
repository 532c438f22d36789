package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"muster/domain/combat"
	"muster/domain/combat/skirmish"
	"muster/domain/entity"
	"muster/domain/report"
)

type sagaStartCmd struct {
	Name     string   `arg:""`
	Side     []string `sep:"none" placeholder:"WHO" help:"A character or group on the first side."`
	Foe      []string `sep:"none" placeholder:"WHO" help:"A character or group on the second side."`
	Third    []string `sep:"none" placeholder:"WHO" help:"A character or group on a third side, the foe of both."`
	Fourth   []string `sep:"none" placeholder:"WHO" help:"A character or group on a fourth side."`
	Sight    string   `help:"Poor light or weather, such as Moonlight or Fog."`
	Diceless bool     `help:"NPCs defend without a die."`
	Afoot    bool     `help:"Everyone leaves their horse behind."`
	Scene    bool     `help:"A timed scene rather than a fight: nobody wins it."`
}

func (c *sagaStartCmd) Run(s *session) error {
	return s.reportSkirmish(c.Name, func() error {
		id, err := s.AddFight(combat.Saga, c.Name)
		if err != nil {
			return err
		}
		sides := append([][]string{c.Side, c.Foe}, slices.DeleteFunc([][]string{c.Third, c.Fourth}, func(names []string) bool { return len(names) == 0 })...)
		if err := s.ArrangeSkirmish(id, func(u *skirmish.Setup) {
			for u.Peaceful, u.Field.Sight = c.Scene, c.Sight; len(u.Sides) < len(sides); {
				u.AddSide()
			}
		}); err != nil {
			return err
		}
		for side, names := range sides {
			if err := each(names, func(name string) error {
				who, err := idOf(s.Campaign().BandNames(), name)
				if err != nil {
					who, err = s.character(name)
				}
				if err != nil {
					return err
				}
				return s.EnterSkirmish(id, skirmish.Entrant{ID: who, Side: skirmish.Side(side), Diceless: c.Diceless, Afoot: c.Afoot})
			}); err != nil {
				return err
			}
		}
		return s.BeginFight(id)
	})
}

func (s *session) skirmish(name string) (*skirmish.Skirmish, error) {
	return entity.Find("skirmish", name, s.Campaign().Skirmishes.All(), func(k *skirmish.Skirmish) string { return k.Name })
}

// reportSkirmish makes any change, and shows how a skirmish stands with what the change logged.
func (s *session) reportSkirmish(name string, change func() error) (err error) {
	var seen entity.ID
	if change == nil {
		_, err = s.read()
	} else {
		err = s.change(func() error { seen = s.History().LastID; return change() })
	}
	if err != nil {
		return err
	}
	k, err := s.skirmish(name)
	if err != nil {
		return err
	}
	log, err := s.FightLog(k.ID)
	if err != nil {
		return err
	}
	v := newSkirmishView(k)
	for _, e := range log {
		if change != nil && e.ID > seen {
			v.Log = append(v.Log, e.Text)
		}
	}
	return s.show(v)
}

// playSkirmish is reportSkirmish for an action on one that exists, which is first begun or brought to a pause if need be.
func (s *session) playSkirmish(name string, action func(*skirmish.Skirmish) error) error {
	return s.reportSkirmish(name, func() error {
		k, err := s.skirmish(name)
		switch {
		case err != nil:
		case k.Phase == combat.Planning:
			err = s.BeginFight(k.ID)
		case k.Pending != nil:
			s.note("Muster finished the action that was part played.")
			err = s.AnswerFight(k.ID, nil)
		}
		if err != nil {
			return err
		}
		return action(s.Campaign().Skirmishes.Get(k.ID))
	})
}

type sagaActCmd struct {
	Name     string          `arg:""`
	Deed     skirmish.Deed   `arg:"" optional:"" help:"Such as attack, charge, manoeuvre, delay or rally. saga ladder lists those that are open."`
	By       string          `placeholder:"WHO" help:"By default, whoever has the turn."`
	At       string          `placeholder:"WHO" help:"The target."`
	With     string          `help:"The weapon, member or Ability."`
	Choice   string          `help:"The manoeuvre, pace, gait, task or reason."`
	Figure   int             `help:"The paces, damage bonus, rounds or Ease Factor."`
	Modifier int             `help:"Your own modifier on the roll."`
	How      []skirmish.Flag `help:"Any of exert, bruise, reckless, behind, run, embankment, warded, peer and edge."`
	Overrule *string         `placeholder:"NOTE" help:"Allow what the rules bar."`
}

func (c *sagaActCmd) Run(s *session) error {
	return s.playSkirmish(c.Name, func(k *skirmish.Skirmish) error {
		if k.Phase != combat.Fighting {
			return fmt.Errorf("%s is over", k.Name)
		}
		party := func(name string, otherwise int) (int, error) {
			if name == "" {
				return otherwise, nil
			}
			// A party that has merged into another keeps its name, but has nobody in it.
			manned := slices.DeleteFunc(slices.Clone(k.State.Parties), func(p *skirmish.Party) bool { return len(p.Members) == 0 })
			p, err := entity.Find("party", name, manned, func(p *skirmish.Party) string { return p.Name })
			if err != nil {
				return 0, err
			}
			return p.ID, nil
		}
		by, unknown := party(c.By, k.State.Turn)
		at, err := party(c.At, 0)
		if err := cmp.Or(unknown, err); err != nil {
			return err
		}
		o := skirmish.Order{Party: by, Deed: c.Deed, Target: at, With: c.With, Choice: c.Choice, Figure: c.Figure, Modifier: c.Modifier, Flags: c.How, Overrule: c.Overrule}
		if c.Deed == "" {
			if c.At+c.With+c.Choice != "" || c.Figure != 0 || c.Modifier != 0 || c.How != nil {
				return errors.New("name the deed that those flags are for")
			}
			o = k.ProposalFor(k.Party(by))
			s.note("Took the proposal: " + o.Deed.Label() + ".")
		}
		return s.GiveOrder(k.ID, o)
	})
}

type sagaRoundCmd struct {
	Name string `arg:""`
}

func (c *sagaRoundCmd) Run(s *session) error {
	return s.playSkirmish(c.Name, func(k *skirmish.Skirmish) error {
		s.note("Muster gave every order.")
		return s.PlayOutRound(k.ID)
	})
}

type sagaAutoCmd struct {
	Name    string `arg:""`
	Preview bool   `help:"Leave the results to be applied later."`
}

func (c *sagaAutoCmd) Run(s *session) error {
	return s.playSkirmish(c.Name, func(k *skirmish.Skirmish) error {
		if k.Phase != combat.Over || c.Preview {
			s.note("Muster gave every order.")
			if err := s.PlayOutFight(k.ID); err != nil || c.Preview {
				return err
			}
		}
		return s.ApplyFight(k.ID)
	})
}

type sagaApplyCmd struct {
	Name string `arg:""`
	End  bool   `help:"First break off a skirmish that is undecided."`
}

func (c *sagaApplyCmd) Run(s *session) error {
	return s.playSkirmish(c.Name, func(k *skirmish.Skirmish) error {
		if c.End && k.Phase == combat.Fighting {
			if err := s.PartFight(k.ID, ""); err != nil {
				return err
			}
		}
		return s.ApplyFight(k.ID)
	})
}

type sagaLadderCmd struct {
	Name string `arg:""`
}

func (c *sagaLadderCmd) Run(s *session) error { return s.reportSkirmish(c.Name, nil) }

type sagaRemoveCmd struct {
	Name string `arg:""`
}

func (c *sagaRemoveCmd) Run(s *session) error {
	return s.finish(func() error {
		k, err := s.skirmish(c.Name)
		if err != nil {
			return err
		}
		return s.RemoveFight(k.ID)
	})
}

type skirmishView struct {
	Name   string `json:"name"`
	Rounds int    `json:"rounds"`
	// Outcome is ongoing, won or draw.
	Outcome  string           `json:"outcome"`
	Winner   string           `json:"winner"`
	Turn     string           `json:"turn"`
	Deeds    []skirmish.Deed  `json:"deeds"`
	Ladder   []rungView       `json:"ladder"`
	Fighters []skirmisherView `json:"fighters"`
	Log      []string         `json:"log"`
	verdict  string
}

type rungView struct {
	Name     string   `json:"name"`
	Die      int      `json:"die"`
	Modifier int      `json:"modifier"`
	Total    int      `json:"total"`
	Acted    bool     `json:"acted"`
	Tags     []string `json:"tags"`
	notation string
}

type skirmisherView struct {
	Name  string `json:"name"`
	Side  string `json:"side"`
	State string `json:"state"`
}

func newSkirmishView(k *skirmish.Skirmish) skirmishView {
	v := skirmishView{
		Name: k.Name, Rounds: k.State.Round, Outcome: "ongoing", verdict: k.Verdict(),
		Deeds: []skirmish.Deed{}, Ladder: []rungView{}, Fighters: []skirmisherView{}, Log: []string{},
	}
	switch {
	case k.Phase == combat.Planning:
		v.verdict = k.Name + " has not begun."
	case k.State.Winner != nil:
		v.Outcome, v.Winner = "won", k.Setup.Sides[*k.State.Winner]
	case k.Phase != combat.Fighting:
		v.Outcome = "draw"
	}
	if p := k.Party(k.State.Turn); p != nil {
		v.Turn, v.Deeds = p.Name, append(v.Deeds, k.Deeds(p)...)
	}
	for _, r := range k.Ladder() {
		if r.Roll != nil {
			v.Ladder = append(v.Ladder, rungView{r.Name, r.Roll.Die, r.Modifier.Total(), r.Total, r.Acted, append([]string{}, k.Tags(r.Party)...), r.Notation()})
		}
	}
	for _, f := range k.State.Fighters {
		v.Fighters = append(v.Fighters, skirmisherView{f.Name, k.Setup.Sides[k.PartyOf(f).Side], k.FighterState(f)})
	}
	return v
}

func (v skirmishView) lines() []string {
	lines := append(slices.Clip(v.Log), v.verdict)
	if v.Turn != "" {
		for _, r := range v.Ladder {
			lines = append(lines, fmt.Sprintf("%s\t%s\t= %d\t%s", r.Name, r.notation, r.Total, strings.Join(r.Tags, ", ")))
		}
		deeds := make([]string, len(v.Deeds))
		for i, d := range v.Deeds {
			deeds[i] = string(d)
		}
		lines = append(lines, "Next is "+v.Turn+", who can: "+strings.Join(deeds, ", ")+".")
	}
	for _, f := range v.Fighters {
		lines = append(lines, f.Name+"\t"+f.Side+"\t"+f.State)
	}
	return lines
}

type printSkirmishCmd struct {
	Name string `arg:""`
	printFlags
}

func (c *printSkirmishCmd) Run(s *session) error {
	return c.write(s, func() (report.Document, error) {
		k, err := s.skirmish(c.Name)
		if err != nil {
			return report.Document{}, err
		}
		log, err := s.FightLog(k.ID)
		if err != nil {
			return report.Document{}, err
		}
		return report.Skirmish(k, log, report.Copy{Players: c.Players})
	})
}

type printSagaCmd struct {
	Name string `arg:""`
	printFlags
}

func (c *printSagaCmd) Run(s *session) error {
	return c.write(s, func() (report.Document, error) {
		sheet, err := s.sagaSheet(c.Name)
		if err != nil {
			return report.Document{}, err
		}
		return report.SagaSheet(s.Campaign(), sheet, s.Rules().Saga), nil
	})
}
