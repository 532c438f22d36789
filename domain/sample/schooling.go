package sample

import (
	"muster/domain/ask"
	"muster/domain/roster"
	"muster/domain/school"
)

func (b *builder) learn(who string, r school.Request, faces ...string) {
	r.Character = b.ids[who]
	b.check(b.Scripted(&ask.Script{Faces: faces}, func() error { return b.Learn(r) }))
}

func (b *builder) knows(who string, subjects ...string) {
	for _, subject := range subjects {
		b.learn(who, school.Request{Act: school.RecordKnown, Subject: subject})
	}
}

// schooling plays two months of lessons, which leave someone in every state of learning.
func (b *builder) schooling() {
	b.knows(ilsabet, "Sword Cities fencing")
	b.learn(ilsabet, school.Request{Act: school.Join, School: "Draysean", Veteran: true})
	b.learn(tobren, school.Request{Act: school.Join, School: "Carbold"})
	b.learn(maren, school.Request{Act: school.Join, School: "Rhildric", Veteran: true})
	b.learn(pike, school.Request{Act: school.Join, School: "Mendacan", Veteran: true})
	b.learn(baron, school.Request{Act: school.Join, School: "Carbold", Rank: school.Instructor, Veteran: true})
	b.knows(ilsabet, "Swift Sting", "Slow Counter-Step")
	b.knows(maren, "Corsair's Handshake")
	b.knows(pike, "Rapier's Harvest")
	b.learn(wen, school.Request{Act: school.StartWith, Subject: "Leopard Blow"})
	b.knows(wen, "Iron Shirt", "Mystic Medicine", "Tiger Style", "Humming-Bird Step")

	b.check(b.BeginGameNight("Winter quarters"))
	b.learn(ilsabet, school.Request{Act: school.Begin, Subject: "Kiss of Steel"})
	b.learn(tobren, school.Request{Act: school.Begin, Tier: 1}, "1")
	b.learn(pike, school.Request{Act: school.Begin, Subject: "Silk and Steel"})
	b.check(b.SetFreeSlots(b.ids[pike], 0))
	// Tobren fails his check; Ilsabet makes hers; so does Fennick, who has no slot for it.
	b.check(b.Scripted(&ask.Script{Faces: []string{"16", "7", "9"}}, func() error { return b.AdvanceTime(1, 12) }))

	b.learn(pike, school.Request{Act: school.StealPass, Subject: "Swift Sting"}, "6")
	b.learn(wen, school.Request{Act: school.Lapse, Subject: "Iron Shirt"})
	b.learn(wen, school.Request{Act: school.Lapse, Subject: "Tiger Style"})
	b.learn(wen, school.Request{Act: school.Begin, Subject: "Tiger Style"})
	b.learn(ilsabet, school.Request{Act: school.Begin, Subject: "Two-Handed Farewell"})
	b.check(b.AdvanceTime(0, 18))
	b.learn(maren, school.Request{Act: school.Begin, Subject: "Show of Force"})
	b.check(b.EditCharacter(b.ids[pike], "the XP", func(c *roster.Character) error {
		c.XP = 40_250
		return nil
	}))
}
