from django.urls import path

from sirag.web.accounts import disabling, views

urlpatterns = [
    path("sign-in/", views.sign_in, name="sign-in"),
    path("sign-out/", views.sign_out, name="sign-out"),
    path("join/<token:token>/", views.join, name="join"),
    path("invite/", views.invite, name="invite"),
    path("password/", views.lost_password, name="lost-password"),
    path("password/<int:number>/<slug:proof>/", views.new_password, name="new-password"),
    path("accounts/<int:number>/disable/", disabling.disable, name="disable-account"),
    path("accounts/<int:number>/enable/", disabling.enable, name="enable-account"),
]
