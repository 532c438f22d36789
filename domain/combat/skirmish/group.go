package skirmish

import (
	"slices"
	"strconv"

	"muster/domain/ask"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/saga"
)

const (
	nameVanguard Deed = "name-vanguard"
	takeCommand  Deed = "take-command"
	everyone          = "all"
)

func groupDeeds() []deed {
	several := func(s *Skirmish, p *Party) bool { return p.Group && len(s.standing(p)) > 1 }
	who := func(s *Skirmish, p *Party, _ Order) Form {
		return Form{WithTitle: "Who", With: memberOptions(s.standing(p))}
	}
	unengaged := func(s *Skirmish, p *Party, _ Order) string {
		return map[bool]string{true: "that takes a round out of the fight, and " + p.Name + " is in melee"}[len(s.threats(p)) > 0]
	}
	return []deed{
		{id: ShiftBonus, label: "Move the group's bonus", cost: Free, when: func(s *Skirmish, p *Party) bool { return s.groupBonus(p).Total() > 0 },
			bar: func(s *Skirmish, p *Party, _ Order) string {
				return map[bool]string{true: "the bonus has been used this round where it is"}[p.Committed == s.State.Round]
			},
			do: func(a *action, p *Party, _ Order) {
				p.Guarded = !p.Guarded
				a.say("%s puts its bonus on %s", p.Name, p.bonusOn())
			}},
		{id: nameVanguard, label: "Name a vanguard", cost: Fast, routed: true, form: who, do: (*action).nameVanguard,
			when: func(_ *Skirmish, p *Party) bool { return p.Group && p.Vanguard == 0 && p.Leader != 0 }},
		{id: takeCommand, label: "Take command", cost: Fast, routed: true, do: (*action).takeCommand,
			when: func(_ *Skirmish, p *Party) bool { return p.Group && p.Leader == 0 },
			form: func(s *Skirmish, p *Party, _ Order) Form {
				claimants := s.standing(p)
				slices.SortStableFunc(claimants, func(x, y *Fighter) int { return s.commanding(y).Modifier.Total() - s.commanding(x).Modifier.Total() })
				return Form{WithTitle: "Who", With: append(memberOptions(claimants), option(everyone, "Everyone claims it"))}
			}},
		{id: "stand-aside", label: "A member stands aside, or rejoins", cost: Free, when: several, form: who,
			bar: func(s *Skirmish, p *Party, o Order) string {
				return map[bool]string{true: "the vanguard cannot stand aside"}[s.member(o.With).ID == p.Vanguard]
			},
			do: func(a *action, p *Party, o Order) {
				f := a.member(o.With)
				f.Aside = !f.Aside
				a.say("%s %s %s", f.Name, map[bool]string{true: "does something apart from", false: "rejoins"}[f.Aside], p.Name)
			}},
		{id: "regroup", label: "Regroup", cost: Action, when: several, bar: unengaged, do: (*action).regroup, form: func(s *Skirmish, p *Party, o Order) Form {
			form := who(s, p, o)
			form.ChoiceTitle, form.Choices = "To", []ask.Option{option("vanguard", "be the vanguard"), option("leader", "be the leader"), option("leave", "leave the group"), option(split, "split the group in two")}
			return form
		}},
		{id: "merge", label: "Merge with others", cost: Action, do: (*action).merge,
			when: func(s *Skirmish, p *Party) bool { return !s.isHorse(p) && len(s.fellows(p)) > 0 },
			form: func(s *Skirmish, p *Party, _ Order) Form { return Form{TargetTitle: "Take in", Targets: s.fellows(p)} },
			bar: func(s *Skirmish, p *Party, o Order) string {
				other, both := s.Party(o.Target), s.troop(p)
				if both.Members = append(both.Members, s.troop(other).Members...); len(both.Members) > s.Rules.Group.Most {
					return "a group has at most " + strconv.Itoa(s.Rules.Group.Most) + " members"
				}
				if err := both.Mismatch(); err != nil {
					return err.Error()
				}
				if why := unengaged(s, other, o); why != "" {
					return why
				}
				return unengaged(s, p, o)
			}},
	}
}

func (p *Party) bonusOn() string { return map[bool]string{true: "Defense", false: "Attack"}[p.Guarded] }

// groupBonus is what a trained group in good order adds to its Attack or its Defense.
func (s *Skirmish) groupBonus(p *Party) explain.Sum {
	if !p.Trained || p.Nerve != Steady {
		return nil
	}
	var abilities explain.Sum
	front := s.Front(p)
	for _, f := range s.ranks(p) {
		if f != front {
			abilities = abilities.Add(f.Name, s.Body(f).Prowess(s.weapon(f), s.shield(f)).Total())
		}
	}
	return s.troop(p).CombatBonus(abilities)
}

func (s *Skirmish) members(p *Party) (all []*Fighter) {
	for _, id := range p.Members {
		all = append(all, s.Fighter(id))
	}
	return all
}

func memberOptions(fighters []*Fighter) (options []ask.Option) {
	for _, f := range fighters {
		options = append(options, option(strconv.FormatInt(int64(f.ID), 10), f.Name))
	}
	return options
}

// member is the fighter that one of memberOptions names.
func (s *Skirmish) member(value string) *Fighter {
	id, _ := strconv.ParseInt(value, 10, 64)
	return s.Fighter(entity.ID(id))
}

func (s *Skirmish) fellows(p *Party) []int {
	return slices.DeleteFunc(s.targets(p), func(id int) bool {
		other := s.Party(id)
		return other.Side != p.Side || !s.inPlay(other) || s.isHorse(other)
	})
}

func (s *Skirmish) commanding(f *Fighter) saga.Throw {
	return s.risk(s.PartyOf(f), s.Body(f).Action("Leadership", saga.Pre, saga.Leadership))
}

func (a *action) nameVanguard(p *Party, o Order) {
	f, leader := a.member(o.With), a.Fighter(p.Leader)
	a.say("%s calls %s to the front", leader.Name, f.Name)
	if !a.Passes(a.commanding(leader), a.Rules.Group.CommandEase) {
		a.result("in vain")
		return
	}
	p.Vanguard, p.Means, f.Aside = f.ID, "", false
}

// takeCommand gives the lead to the claimant with the highest success.
func (a *action) takeCommand(p *Party, o Order) {
	claimants, best := a.standing(p), 0
	if o.With != everyone {
		claimants = []*Fighter{a.member(o.With)}
	}
	a.say("Nobody takes command of %s", p.Name)
	for _, f := range claimants {
		if roll, made := a.Check(a.commanding(f), a.Rules.Group.CommandEase); made && (p.Leader == 0 || roll.Total() > best) {
			p.Leader, best = f.ID, roll.Total()
			a.say("%s takes command of %s", f.Name, p.Name)
		}
	}
}

// regroup spends a round out of the fight, which also fills any empty role without a roll.
func (a *action) regroup(p *Party, o Order) {
	f := a.member(o.With)
	a.say("%s regroups", p.Name)
	switch o.Choice {
	case "vanguard":
		p.Vanguard, p.Means, f.Aside = f.ID, "", false
	case "leader":
		p.Leader = f.ID
	case "leave":
		a.detach(p, f.Name, []entity.ID{f.ID}).Acted = true
	default:
		a.divide(p).Acted = true
	}
	a.fillRoles(p)
	a.Tell("The vanguard is %s, and the leader %s", a.Fighter(p.Vanguard).Name, a.Fighter(p.Leader).Name)
}

func (a *action) fillRoles(p *Party) {
	if !slices.Contains(p.Members, p.Vanguard) {
		p.Vanguard = 0
		p.Vanguard = a.Front(p).ID
	}
	if up := a.standing(p); !slices.Contains(p.Members, p.Leader) && len(up) > 0 {
		p.Leader = slices.MaxFunc(up, func(x, y *Fighter) int {
			return a.Body(x).Skill(saga.Leadership).Total() - a.Body(y).Skill(saga.Leadership).Total()
		}).ID
	}
	p.Trained = p.Group && a.troop(p).Untrained() == ""
}

// detach makes a party of some members, on the same Initiative die.
func (a *action) detach(p *Party, name string, members []entity.ID) *Party {
	other := a.addParty(*p.clone())
	other.Name, other.Members, other.Task, other.Held, other.HeldFast, other.Means = name, members, nil, false, false, ""
	if other.Group = len(members) > 1; !other.Group {
		other.Nerve = Steady
	}
	p.Members = slices.DeleteFunc(p.Members, func(id entity.ID) bool { return slices.Contains(members, id) })
	for _, id := range other.Engaged {
		a.Party(id).Engaged = append(a.Party(id).Engaged, other.ID)
	}
	a.fillRoles(p)
	a.fillRoles(other)
	a.result("%s now fights apart", name)
	return other
}

// divide splits a group as evenly as may be, and gives the half without the vanguard.
func (a *action) divide(p *Party) *Party {
	up := a.standing(p)
	if len(up) < 2 {
		return p
	}
	var half []entity.ID
	for _, f := range up[explain.Up(len(up), 2):] {
		half = append(half, f.ID)
	}
	if len(half) == 1 {
		return a.detach(p, a.Fighter(half[0]).Name, half)
	}
	var taken []string
	for _, other := range a.State.Parties {
		taken = append(taken, other.Name)
	}
	return a.detach(p, entity.Numbered(p.Name, taken), half)
}

// merge takes another party in. Those who have not trained together make an untrained group.
func (a *action) merge(p *Party, o Order) {
	other := a.Party(o.Target)
	a.say("%s merges with %s", p.Name, other.Name)
	a.part(other)
	if p.Training != other.Training {
		p.Training = saga.Training{}
	}
	if !p.Group {
		p.Name = "The group of " + p.Name
	}
	p.Members, p.Group, other.Members, other.Task, other.Held, other.HeldFast = append(p.Members, other.Members...), true, nil, nil, false, false
	a.fillRoles(p)
}
