package srd

import "cmp"

// gait is a creature's speeds, and what slows them.
type gait struct {
	speed, fly, swim, slower int32
	halved, doubled          bool
	// rooted is a Speed of 0 that is no magic's doing.
	rooted bool
	// bewitched and bewitchedHalf are the part of that which is magic.
	bewitched                  int32
	bewitchedHalf              bool
	fliesAtSpeed, swimsAtSpeed bool
}

func (g *gait) add(def *effectDef) {
	if def.own.Magical && (def.Speed < 0 || def.HalveSpeed) {
		g.bewitched, g.bewitchedHalf = g.bewitched-def.Speed, g.bewitchedHalf || def.HalveSpeed
	} else {
		g.slower, g.halved = g.slower-def.Speed, g.halved || def.HalveSpeed
	}
	g.rooted = g.rooted || def.Forbids.has(noMovement) && (!def.own.Magical || def.Away)
	g.fly, g.doubled = max(g.fly, def.Fly), g.doubled || def.DoubleSpeed
	g.fliesAtSpeed, g.swimsAtSpeed = g.fliesAtSpeed || def.FlyAtSpeed, g.swimsAtSpeed || def.Swim
	if form := def.Form; form != nil {
		g.speed, g.fly, g.swim = *cmp.Or(form.Speed, &g.speed), *cmp.Or(form.Fly, &g.fly), *cmp.Or(form.Swim, &g.swim)
	}
}

// settle works out what hangs on all the effects together.
func (g *gait) settle(unhindered bool) {
	if !unhindered {
		g.slower, g.halved = g.slower+g.bewitched, g.halved || g.bewitchedHalf
	}
	if g.fliesAtSpeed {
		g.fly = max(g.fly, g.speed)
	}
	if g.swimsAtSpeed {
		g.swim = max(g.swim, g.speed)
	}
	if g.doubled {
		g.speed, g.fly, g.swim, g.slower = 2*g.speed, 2*g.fly, 2*g.swim, 2*g.slower
	}
}

// pace follows Rules Glossary, Speed: each speed that a creature has changes alike.
func pace(speed, slower int32, halved bool) int32 {
	if speed == 0 {
		return 0
	}
	if halved {
		return max(0, speed-slower) / 2
	}
	return max(0, speed-slower)
}
