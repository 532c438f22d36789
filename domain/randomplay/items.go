package randomplay

import "muster/domain/roster"

var loot = []string{
	"long sword +1", "Sting (short sword +2)", "silver dagger", "pike", "heavy crossbow", "chain mail +1", "large shield +2", "helm",
	"Oakheart (small shield +1)", "Mirrorbright (plate mail +1)", "The Boar's Head (helm)", "Fang (dagger +1)",
	"Rope; 50 ft", "A magic weapon (from a dream)",
}

func (g gm) itemMoves() []move {
	who := g.anyone()
	if g.oneIn(3) {
		who = g.anyoneFighting()
	}
	var item roster.Item
	if c := g.Campaign().Characters.Get(who); c != nil {
		item = pick(g, c.Items(g.Rules()))
	}
	return []move{
		func() error { return g.GiveItem(who, pick(g, loot)) },
		func() error { return g.TakeItem(who, item.Name()) },
		func() error { return g.BreakItem(who, item.Name()) },
		func() error { return g.HandOverItem(who, g.anyone(), item.Name()) },
		func() error { return g.UseItem(who, item, pick(g, append(item.Places(), roster.InPack))) },
		func() error { return g.RewriteItem(who, item, pick(g, loot)) },
		func() error { return g.NameItem(pick(g, g.UnnamedItems()), pick(g, loot)) },
	}
}
