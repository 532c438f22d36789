package randomplay

func (g gm) bestiaryMoves() []move {
	return []move{
		func() error {
			c := pick(g, g.Bestiary().All()).Clone()
			c.AC = g.IntN(11)
			c.Notes = "Seen by " + g.randomName()
			c.Steed = pick(g, []string{"", "wolf"})
			return g.SaveCreatures(*c)
		},
		func() error {
			c := pick(g, g.Bestiary().All()).Clone()
			c.ID = 0
			c.Name = g.randomName()
			return g.SaveCreatures(*c)
		},
		func() error { return g.RemoveCreatures(pickID(g, g.Campaign().Creatures.All())) },
	}
}
