package randomplay

import (
	"muster/domain/calendar"
	"muster/domain/entity"
	"muster/domain/school"
)

func (g gm) advanceSchool() error {
	if waiting := g.Campaign().Settings.Pending; waiting != nil {
		return g.AnswerLearning(g.reply(waiting.Open))
	}
	who := g.anyone()
	switch student := g.Campaign().Students.Get(who); {
	case g.oneIn(3):
		return g.AdvanceTime(0, 1+g.IntN(20))
	case student == nil || student.School == "":
		house := pick(g, g.Rules().Fencing.Schools).Name
		return g.Learn(school.Request{Act: school.Join, Character: who, School: house, Veteran: g.oneIn(4)})
	}
	return g.Learn(school.Request{Act: school.Begin, Character: who, Tier: 1, SpendSlots: g.oneIn(2)})
}

// startParty sets every idle PC to work at once, as the party board does.
func (g gm) startParty() error {
	var requests []school.Request
	for _, p := range g.Party() {
		if offers, err := p.Offers(); err == nil {
			requests = append(requests, g.WithUsualTeacher(pick(g, offers).Request))
		}
	}
	if requests == nil {
		return nil
	}
	return g.Learn(requests[0], requests[1:]...)
}

func (g gm) schoolMoves() []move {
	request := school.Request{
		Character: g.anyone(), Subject: pick(g, school.Subjects(g.Rules())).Name,
		Act: pick(g, []school.Act{school.Begin, school.RecordKnown, school.StealPass, school.StartWith}),
	}
	if g.oneIn(2) {
		request.Overrule = new("the master is in a good mood")
		request.Teacher = pick(g, []entity.ID{0, g.anyone()})
	}
	known := school.Request{Act: pick(g, []school.Act{school.Pause, school.Resume,
		school.Lapse, school.StrikeOut, school.UseAnySword})}
	if study := pick(g, g.Campaign().Studies.All()); study != nil {
		known.Character = study.Character
		known.Subject = study.Name
	}
	house := pick(g, g.Rules().Fencing.Schools).Name
	return []move{
		func() error { return g.Learn(request) },
		func() error { return g.Learn(known) },
		g.startParty,
		func() error {
			return g.Learn(school.Request{Act: pick(g, []school.Act{school.GoAway, school.ComeBack}), Character: known.Character})
		},
		func() error {
			earlier := g.Campaign().Settings.Today - calendar.Day(g.IntN(40))
			past := school.Request{Character: request.Character, On: &earlier, Level: new(1)}
			return g.RecordKnown(past, pick(g, school.Subjects(g.Rules())))
		},
		func() error { return g.Learn(school.Request{Act: school.LevelUp, Character: request.Character}) },
		func() error { return g.SetFreeSlots(request.Character, g.IntN(4)) },
		func() error { return g.AnswerLearningAndRollRest(nil) },
		func() error { return g.SetSchoolStanding(request.Character, g.oneIn(2), g.oneIn(4), []string{house}) },
		func() error {
			return g.SetSchoolTerms(house, school.Terms{Dues: 10, Fee: 100 * g.IntN(9), Sign: "a tap on the hilt"})
		},
		func() error { return errorOf(g.Treat(known.Character, request.Character, "")) },
		func() error { return errorOf(g.WalkLightly(known.Character, "")) },
	}
}
