# Les jeux où la main de chaque enfant est sur sa tablette.

tablets-wait = Un adulte va préparer les tablettes. Pour commencer sans elles, dis « on joue ».
tablets-just-for = C'est rien que pour toi.
