package skirmish

import (
	"cmp"
	"slices"
	"strconv"

	"muster/domain/ask"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/saga"
)

// The events of groups.
var (
	shiftedBonus     = title("shifted-bonus", "{actor} puts its bonus on {what}")
	stoodAside       = title("stood-aside", "{actor} does something apart from {target}")
	rejoined         = title("rejoined", "{actor} rejoins {target}")
	calledToFront    = title("called-to-front", "{actor} calls {target} to the front")
	inVain           = result("in-vain", "in vain")
	stayedLeaderless = title("stayed-leaderless", "Nobody takes command of {actor}")
	tookCommand      = title("took-command", "{actor} takes command of {target}")
	regrouped        = title("regrouped", "{actor} regroups")
	detached         = result("detached", "{actor} now fights apart")
	merged           = title("merged", "{actor} merges with {target}")
)

const (
	nameVanguard Deed = "name-vanguard"
	takeCommand  Deed = "take-command"
	everyone          = "all"
)

func groupDeeds() []deed {
	several := func(s *Skirmish, p *Party) bool { return p.Group && len(s.standing(p)) > 1 }
	return []deed{
		{id: ShiftBonus, label: "Move the group's bonus", cost: Free,
			when: func(s *Skirmish, p *Party) bool { return s.groupBonus(p) > 0 },
			bar: func(s *Skirmish, p *Party, _ Order) string {
				return barIf(p.BonusUsedIn == s.State.Round, "the bonus has been used this round where it is")
			},
			do: func(a *action, p *Party, _ Order) {
				p.BonusOnDefense = !p.BonusOnDefense
				a.setTitle(shiftedBonus.of(p).about(p.bonusOn()))
			}},
		{id: nameVanguard, label: "Name a vanguard", cost: Fast, whileRouted: true,
			when: func(_ *Skirmish, p *Party) bool { return p.Group && p.Vanguard == 0 && p.Leader != 0 },
			form: (*Skirmish).memberForm, do: (*action).nameVanguard},
		{id: takeCommand, label: "Take command", cost: Fast, whileRouted: true,
			when: func(_ *Skirmish, p *Party) bool { return p.Group && p.Leader == 0 },
			form: (*Skirmish).commandForm, do: (*action).takeCommand},
		{id: "stand-aside", label: "A member stands aside, or rejoins", cost: Free, when: several, form: (*Skirmish).memberForm,
			bar: func(s *Skirmish, p *Party, o Order) string {
				return barIf(s.member(o.With).ID == p.Vanguard, "the vanguard cannot stand aside")
			},
			do: func(a *action, p *Party, o Order) {
				f := a.member(o.With)
				f.Aside = !f.Aside
				if f.Aside {
					a.setTitle(stoodAside.of(f).to(p))
				} else {
					a.setTitle(rejoined.of(f).to(p))
				}
			}},
		{id: "regroup", label: "Regroup", cost: Action, when: several,
			form: (*Skirmish).regroupForm, bar: (*Skirmish).regroupRefusal, do: (*action).regroup},
		{id: "merge", label: "Merge with others", cost: Action,
			when: func(s *Skirmish, p *Party) bool { return !s.isHorse(p) && len(s.mergeTargets(p)) > 0 },
			form: func(s *Skirmish, p *Party, _ Order) Form {
				return Form{TargetTitle: "Take in", Targets: s.mergeTargets(p)}
			},
			bar: (*Skirmish).mergeRefusal, do: (*action).merge},
	}
}

func (s *Skirmish) memberForm(p *Party, _ Order) Form {
	return Form{WithTitle: "Who", With: memberOptions(s.standing(p))}
}

// commandForm lists those who could take command, the best leader first.
func (s *Skirmish) commandForm(p *Party, _ Order) Form {
	claimants := s.standing(p)
	score := func(f *Fighter) int { return s.leadershipThrow(f).Modifier.Total() }
	slices.SortStableFunc(claimants, func(x, y *Fighter) int { return score(y) - score(x) })
	return Form{WithTitle: "Who", With: append(memberOptions(claimants), option(everyone, "Everyone claims it"))}
}

func (s *Skirmish) regroupForm(p *Party, o Order) Form {
	form := s.memberForm(p, o)
	form.ChoiceTitle = "To"
	form.Choices = []ask.Option{
		option("vanguard", "be the vanguard"), option("leader", "be the leader"),
		option("leave", "leave the group"), option(split, "split the group in two"),
	}
	return form
}

func (s *Skirmish) regroupRefusal(p *Party, _ Order) string {
	return barIf(len(s.threats(p)) > 0, "that takes a round out of the fight, and "+p.Name+" is in melee")
}

func (s *Skirmish) mergeRefusal(p *Party, o Order) string {
	other := s.Party(o.Target)
	both := s.troop(p)
	both.Members = append(both.Members, s.troop(other).Members...)
	if len(both.Members) > s.Rules.Group.Most {
		return "a group has at most " + strconv.Itoa(s.Rules.Group.Most) + " members"
	}
	if err := both.Mismatch(); err != nil {
		return err.Error()
	}
	return cmp.Or(s.regroupRefusal(other, o), s.regroupRefusal(p, o))
}

func (p *Party) bonusOn() string {
	if p.BonusOnDefense {
		return "Defense"
	}
	return "Attack"
}

// groupBonus is what a trained group in good order adds to its Attack or its Defense.
func (s *Skirmish) groupBonus(p *Party) int {
	if !p.Trained || p.Nerve != Steady {
		return 0
	}
	abilities := 0
	front := s.Front(p)
	for _, f := range s.active(p) {
		if f != front {
			abilities += s.scores(f, s.weapon(f)).prowess
		}
	}
	leader := s.Fighter(p.Leader)
	if !s.isUp(leader) || !slices.Contains(p.Members, p.Leader) {
		return min(abilities, 0)
	}
	most := func() int { return saga.Troop{Rules: s.Rules, Leader: s.Body(leader)}.MostBonus() }
	return min(abilities, *leader.currentKit().mostGroupBonus.get(struct{}{}, most))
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

// mergeTargets lists the parties that one could merge with.
func (s *Skirmish) mergeTargets(p *Party) []int {
	return slices.DeleteFunc(s.targets(p), func(id int) bool {
		other := s.Party(id)
		return other.Side != p.Side || !s.inPlay(other) || s.isHorse(other)
	})
}

func (s *Skirmish) leadershipThrow(f *Fighter) saga.Throw {
	return s.throw(f, "Leadership", saga.Pre, saga.Leadership)
}

func (p *Party) setVanguard(f *Fighter) {
	p.Vanguard = f.ID
	p.Using = ""
	f.Aside = false
}

func (a *action) nameVanguard(p *Party, o Order) {
	f, leader := a.member(o.With), a.Fighter(p.Leader)
	a.setTitle(calledToFront.of(leader).to(f))
	if !a.Passes(a.leadershipThrow(leader), a.Rules.Group.CommandEase) {
		a.addResult(inVain.of(leader).to(f))
		return
	}
	p.setVanguard(f)
}

// takeCommand gives the lead to the claimant with the highest success.
func (a *action) takeCommand(p *Party, o Order) {
	claimants := a.standing(p)
	if o.With != everyone {
		claimants = []*Fighter{a.member(o.With)}
	}
	a.setTitle(stayedLeaderless.of(p))
	best := 0
	for _, f := range claimants {
		roll, made := a.Check(a.leadershipThrow(f), a.Rules.Group.CommandEase)
		if made && (p.Leader == 0 || roll.Total() > best) {
			p.Leader = f.ID
			best = roll.Total()
			a.setTitle(tookCommand.of(f).to(p))
		}
	}
}

// regroup spends a round out of the fight, which also fills any empty role without a roll.
func (a *action) regroup(p *Party, o Order) {
	f := a.member(o.With)
	a.setTitle(regrouped.of(p))
	switch o.Choice {
	case "vanguard":
		p.setVanguard(f)
	case "leader":
		p.Leader = f.ID
	case "leave":
		a.detach(p, f.Name, []entity.ID{f.ID}).Acted = true
	default:
		a.divide(p).Acted = true
	}
	a.fillRoles(p)
	a.Log("The vanguard is %s, and the leader %s", a.Fighter(p.Vanguard).Name, a.Fighter(p.Leader).Name)
}

// fillRoles makes the best defender the vanguard, and the best leader the leader, if the party has none.
func (a *action) fillRoles(p *Party) {
	if !slices.Contains(p.Members, p.Vanguard) {
		p.Vanguard = 0
		p.Vanguard = a.Front(p).ID
	}
	if up := a.standing(p); !slices.Contains(p.Members, p.Leader) && len(up) > 0 {
		p.Leader = slices.MaxFunc(up, func(x, y *Fighter) int {
			return a.Body(x).AbilityScore(saga.Leadership).Total() - a.Body(y).AbilityScore(saga.Leadership).Total()
		}).ID
	}
	p.Trained = p.Group && a.troop(p).WhyUntrained() == ""
}

// detach makes a party of some members, on the same Initiative die.
func (a *action) detach(p *Party, name string, members []entity.ID) *Party {
	var part Party
	p.copyTo(&part)
	other := a.addParty(part)
	other.Name = name
	other.Members = members
	other.Task = nil
	other.Using = ""
	other.dropHeldActions()
	other.Group = len(members) > 1
	if !other.Group {
		other.Nerve = Steady
	}
	p.Members = slices.DeleteFunc(p.Members, func(id entity.ID) bool { return slices.Contains(members, id) })
	for _, id := range other.Engaged {
		a.Party(id).Engaged = append(a.Party(id).Engaged, other.ID)
	}
	a.fillRoles(p)
	a.fillRoles(other)
	a.addResult(detached.of(other))
	return other
}

// divide splits a group as evenly as may be, and gives the half without the vanguard.
func (a *action) divide(p *Party) *Party {
	up := a.standing(p)
	if len(up) < 2 {
		return p
	}
	var half []entity.ID
	for _, f := range up[explain.DivUp(len(up), 2):] {
		half = append(half, f.ID)
	}
	if len(half) == 1 {
		return a.detach(p, a.Fighter(half[0]).Name, half)
	}
	var taken []string
	for _, other := range a.State.Parties {
		taken = append(taken, other.Name)
	}
	return a.detach(p, entity.UniqueName(p.Name, taken), half)
}

// merge takes another party in. Those who have not trained together make an untrained group.
func (a *action) merge(p *Party, o Order) {
	other := a.Party(o.Target)
	a.setTitle(merged.of(p).to(other))
	a.leaveMelee(other)
	if p.Training != other.Training {
		p.Training = saga.Training{}
	}
	if !p.Group {
		p.Name = "The group of " + p.Name
	}
	p.Members = append(p.Members, other.Members...)
	p.Group = true
	other.Members = nil
	other.Task = nil
	other.dropHeldActions()
	a.fillRoles(p)
}
