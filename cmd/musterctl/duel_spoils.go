package main

import (
	"fmt"

	"muster/domain/combat"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
)

type duelSpoilsCmd struct {
	Name     string `arg:""`
	Gold     int    `placeholder:"N" help:"Gold that was found, on top of any treasure."`
	Treasure string `placeholder:"LIST" help:"Such as '300 sp, a gem worth 50 gp, dagger +1'. Items go to the first who shares."`
	XP       *int   `name:"xp" placeholder:"N" help:"The XP for the foes, in place of that of the rules."`
	Forgo    bool   `help:"Share nothing, and take the spoils off the agenda."`

	view spoilsView
}

func (c *duelSpoilsCmd) Change(s *session) error {
	fight, err := s.findDuelOrMelee(c.Name)
	err = entity.FirstError(err,
		s.refuseUnused(unused{c.Forgo, "--gold --treasure --xp", "nothing is shared with --forgo"}),
		entity.CheckRange("the gold", c.Gold, 0, roster.MaxXPOrGold))
	switch {
	case err != nil:
		return err
	case fight.Phase == combat.Over:
		return entity.Refuse(combat.ErrWrongStage, "the results of %s come first: apply them with duel apply", fight.Name)
	case c.Forgo:
		return s.SettleSpoils(fight.ID)
	case s.gave("--treasure"):
		if err := s.SetTreasure(fight.ID, c.Treasure); err != nil {
			return err
		}
	}
	return c.share(s, fight.ID)
}

func (c *duelSpoilsCmd) share(s *session, id entity.ID) error {
	spoils, err := s.SpoilsOf(id)
	if err != nil {
		return err
	}
	spoils.Award.Gold += c.Gold
	if c.XP != nil {
		spoils.Award.XP = spoils.Award.XP.AdjustTo("as typed", *c.XP)
	}
	shares, err := s.ShareSpoils(id, spoils)
	if err != nil {
		return err
	}
	c.view = spoilsView{awardView: s.viewAward(spoils.Award, shares), Foes: []bountyView{}, Items: []spoilsItemView{}}
	c.view.Shares = orEmpty(c.view.Shares)
	for _, b := range spoils.Bounties {
		c.view.Foes = append(c.view.Foes, bountyView{Name: b.Name, Fates: b.Fates, XP: b.Total()})
	}
	for i, taker := range spoils.Takers {
		c.view.Items = append(c.view.Items, spoilsItemView{Name: spoils.Treasure.Items[i], To: s.Campaign().NameOf(taker)})
	}
	return nil
}

func (c *duelSpoilsCmd) Show(s *session) error {
	if c.Forgo {
		return s.print(done{s.History().Undo})
	}
	return s.print(c.view)
}

type spoilsView struct {
	awardView
	Foes  []bountyView     `json:"foes"`
	Items []spoilsItemView `json:"items"`
}

type bountyView struct {
	Name  string `json:"name"`
	Fates string `json:"fates"`
	XP    int    `json:"xp"`
}

type spoilsItemView struct {
	Name string `json:"name"`
	To   string `json:"to"`
}

func (v spoilsView) lines() (lines []string) {
	for _, foe := range v.Foes {
		lines = append(lines, fmt.Sprintf("%s, %s: %s XP", foe.Name, foe.Fates, explain.Number(foe.XP)))
	}
	for _, item := range v.Items {
		lines = append(lines, fmt.Sprintf("To %s: %s", item.To, item.Name))
	}
	return append(lines, v.awardView.lines()...)
}
